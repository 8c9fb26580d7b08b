import { lazy } from "../../shared/frame/lazy.tsx";
import type { ScreenProps } from "../screens.ts";

export default lazy<ScreenProps>("start", async () => (await import("./bank/StartCourse.tsx")).StartCourse);
