export { sampleCourse, signInLink } from "../tools/demo.ts";
