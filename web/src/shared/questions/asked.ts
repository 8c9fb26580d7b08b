import { createContext } from "preact";
import type { Task } from "../../../../client/schema.ts";

/** The task whose questions are being answered. */
export const AskingTask = createContext<Task | undefined>(undefined);
