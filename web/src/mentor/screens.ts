import type { Course } from "../../../client/schema.ts";
import type { Screens } from "../shared/frame/screens.tsx";

export const TABS = ["inbox", "cohort", "insights"] as const;

export interface ScreenProps {
  course: Course;
  /** The parts of the address after the screen's name. */
  params: string[];
}

export const SCREENS: Screens<(typeof TABS)[number], ScreenProps> = [
  { name: "inbox", tab: "inbox", load: () => import("./inbox/InboxScreen.tsx") },
  { name: "cohort", tab: "cohort", load: () => import("./cohort/CohortScreen.tsx") },
  { name: "learner", tab: "cohort", load: () => import("./learner/LearnerScreen.tsx") },
  { name: "insights", tab: "insights", load: () => import("./insights/InsightsScreen.tsx") },
];
