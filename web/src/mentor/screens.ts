import type { Course } from "../../../client/schema.ts";
import type english from "../languages/console/en.ts";
import type { Screen } from "../shared/frame/screens.tsx";

/** A phone has room for six tabs. Every other screen is listed under the last. */
export const TABS = ["today", "inbox", "cohort", "gradebook", "insights", "more"] as const;

export type ListedName = keyof typeof english.about;

export interface ScreenProps {
  course: Course;
  /** The parts of the address after the screen's name. */
  params: string[];
  /** The screens that this person reaches through More. */
  listed: ListedName[];
}

interface ConsoleScreen extends Screen<(typeof TABS)[number], ScreenProps> {
  /** Lists the screen under More, for mentors and owners or for owners alone. It needs a phrase in mentorTab and in about. */
  listed?: "mentor" | "owner";
  /** The screen moves the focus and scrolls by itself when its parameters change. */
  keepsPlace?: boolean;
}

export const SCREENS: [home: ConsoleScreen, ...ConsoleScreen[]] = [
  { name: "today", tab: "today", load: () => import("./today/TodayScreen.tsx") },
  { name: "inbox", tab: "inbox", keepsPlace: true, load: () => import("./inbox/InboxScreen.tsx") },
  { name: "cohort", tab: "cohort", load: () => import("./cohort/CohortScreen.tsx") },
  { name: "learner", tab: "cohort", load: () => import("./learner/LearnerScreen.tsx") },
  { name: "gradebook", tab: "gradebook", load: () => import("./insights/GradebookScreen.tsx") },
  { name: "insights", tab: "insights", load: () => import("./insights/InsightsScreen.tsx") },
  { name: "question", tab: "insights", load: () => import("./insights/QuestionScreen.tsx") },
  { name: "misconception", tab: "insights", load: () => import("./insights/HoldersScreen.tsx") },
  { name: "more", tab: "more", load: () => import("./more/MoreScreen.tsx") },
  { name: "editor", tab: "more", listed: "owner", load: () => import("./editor/EditorScreen.tsx") },
  { name: "enrol", tab: "more", listed: "owner", load: () => import("./enrol/EnrolScreen.tsx") },
  { name: "announce", tab: "more", listed: "mentor", load: () => import("./more/AnnounceScreen.tsx") },
  { name: "deadlines", tab: "more", listed: "mentor", load: () => import("./more/DeadlinesScreen.tsx") },
  { name: "knowledge", tab: "more", listed: "mentor", load: () => import("./knowledge/KnowledgeScreen.tsx") },
  { name: "staff", tab: "more", listed: "owner", load: () => import("./staff/StaffScreen.tsx") },
  { name: "term", tab: "more", listed: "owner", load: () => import("./term/TermScreen.tsx") },
  { name: "start", tab: "more", listed: "owner", load: () => import("./editor/StartScreen.tsx") },
  { name: "lti", tab: "more", listed: "mentor", load: () => import("./lti/LtiScreen.tsx") },
  { name: "courses", tab: "more", listed: "mentor", load: () => import("./more/CoursesScreen.tsx") },
];
