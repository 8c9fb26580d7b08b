import { start } from "../shared/frame/start.tsx";
import { App } from "./App.tsx";

start("learner", App);
