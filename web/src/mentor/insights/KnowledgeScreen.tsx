export { default } from "../knowledge/KnowledgeScreen.tsx";
