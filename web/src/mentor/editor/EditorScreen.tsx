// The console fetches every screen ahead of need, so this one only stands for the editor, which few of its users open.
import { lazy } from "../../shared/frame/lazy.tsx";
import type { ScreenProps } from "../screens.ts";

export default lazy<ScreenProps>("editor", async () => (await import("./Editor.tsx")).Editor);
