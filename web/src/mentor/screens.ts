import type { Course } from "../../../client/schema.ts";
import type { Screen } from "../shared/frame/screens.tsx";

/** A phone has room for six tabs. Every other screen is listed under the last. */
export const TABS = ["inbox", "cohort", "insights"] as const;

export interface ScreenProps {
  course: Course;
  /** The parts of the address after the screen's name. */
  params: string[];
}

interface ConsoleScreen extends Screen<(typeof TABS)[number], ScreenProps> {
  /** The screen moves the focus and scrolls by itself when its parameters change. */
  keepsPlace?: boolean;
}

export const SCREENS: [home: ConsoleScreen, ...ConsoleScreen[]] = [
  { name: "inbox", tab: "inbox", keepsPlace: true, load: () => import("./inbox/InboxScreen.tsx") },
  { name: "cohort", tab: "cohort", load: () => import("./cohort/CohortScreen.tsx") },
  { name: "learner", tab: "cohort", load: () => import("./learner/LearnerScreen.tsx") },
  { name: "insights", tab: "insights", load: () => import("./insights/InsightsScreen.tsx") },
];
