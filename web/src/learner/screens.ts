import type { Learner, OwnCourse } from "../../../client/schema.ts";
import type { Screens } from "../shared/frame/screens.tsx";

export const TABS = ["now", "tasks", "progress", "messages", "profile"] as const;

export interface ScreenProps {
  me: Learner;
  /** Its path is as it was when the page opened, and `usePath` has the present one. */
  course: OwnCourse;
  /** The part of the address after the screen's name. */
  id: string;
  /** The part after that, which names a heading of a lesson. */
  section?: string;
}

export const SCREENS: Screens<(typeof TABS)[number], ScreenProps> = [
  { name: "now", tab: "now", load: () => import("./task/NowScreen.tsx") },
  { name: "task", tab: "tasks", load: () => import("./task/TaskScreen.tsx") },
  { name: "tasks", tab: "tasks", load: () => import("./tasks/TasksScreen.tsx") },
  { name: "result", tab: "tasks", load: () => import("./result/ResultScreen.tsx") },
  { name: "progress", tab: "progress", load: () => import("./progress/ProgressScreen.tsx") },
  { name: "messages", tab: "messages", load: () => import("./messages/MessagesScreen.tsx") },
  { name: "profile", tab: "profile", load: () => import("./profile/ProfileScreen.tsx") },
];
