// The parts of the API's replies that the pages read. docs/api.md has the rest.

export interface Hints {
  shown?: string[];
  left: number;
}

export interface Question {
  id: string;
  type: "choice" | "multi" | "boolean" | "number" | "text" | "match" | "open";
  prompt: string;
  options?: { id: string; text: string }[];
  left?: string[];
  right?: string[];
  hints?: Hints;
}

export type Answer = string | number | boolean | string[] | Record<string, string>;

export interface Criterion {
  id: string;
  text: string;
  required: boolean;
}

export interface Deliverable {
  id: string;
  type: "url" | "text" | "file";
  title?: string;
}

export interface Task {
  id: string;
  type: "lesson" | "quiz" | "project";
  title: string;
  objective: string;
  body: string;
  attempt: number;
  courseVersion: number;
  questions: Question[];
  deliverables: Deliverable[];
  rubric: Criterion[];
  passed: boolean;
  blocked?: "task_locked" | "grade_pending" | "attempts_used" | "diagnostic_taken";
  minutes?: number;
  dueLocal?: string;
  hints?: Hints;
  scaffolding?: "hints" | "example";
  example?: string;
  starter?: string;
  setting?: { scene: string; example?: string };
}

export interface Action {
  type: "ASSIGN_TASK" | "WAIT" | "MENTOR" | "DONE";
  rationale: string;
  expectedOutcome: string;
}

export type Status = "active" | "not_started" | "paused" | "withdrawn";

export interface Learner {
  learnerId: string;
  learnerModelVersion: number;
  nextAction: Action;
  task: Task | null;
  profile: { name: string; locale?: string; timeZone?: string; interests?: string[] };
  status: Status;
  pausedUntil?: string;
  revision: number;
  awaitingGrade: boolean;
}

export interface Titled {
  id: string;
  title: string;
}

export interface Course extends Titled {
  language: string;
  competencies: (Titled & { indicators: Titled[] })[];
  goals: Titled[];
}

export type Trend = "rising" | "falling" | "steady";

export interface Model {
  indicators: Record<string, { level: 0 | 1 | 2 | 3 | 4; confidence: number; trend: Trend }>;
  gaps: { indicator: string; target: number }[];
}

export interface Evidence {
  id: string;
  evaluationId?: string;
  indicator: string;
  kind: "observation" | "project" | "open" | "closed" | "skipped" | "reflection";
  at: string;
  score: number;
  independent: boolean;
  supersedes?: string;
  note?: string;
}

export interface Mark {
  id: string;
  score: number | null;
  answer?: Answer;
  quote?: string;
  comment?: string;
  suggested?: { score: number; quote?: string };
}

export interface Evaluation {
  id: string;
  taskId: string;
  attempt: number;
  at: string;
  outcome: "PASS" | "REVISE" | "REMEDIATE" | null;
  score: number | null;
  marks: Mark[];
  feedback: {
    wentWell?: string;
    issues: { text: string }[];
    why?: string;
    next?: string;
    criteria?: string[];
    comment?: string;
    viewedAt?: string;
  };
  appeal?: string;
  snapshots?: { deliverable: string; url?: string; name?: string }[];
  authorship?: { reasons: string[] };
}

export interface EvaluationDetail extends Evaluation {
  title: string;
  questions: Question[];
  rubric: Criterion[];
  keys?: Record<string, { answer: Answer; criteria?: string[] }>;
}

export interface Message {
  id: string;
  kind: "assignment" | "feedback" | "reminder" | "hint" | "example" | "mentor" | "review" | "support";
  text: string;
  at: string;
  taskId?: string;
  from?: string;
  question?: string;
}

export interface Review {
  id: string;
  at: string;
  summary: string;
  competencies: { id: string; trend: Trend; series: { at: string; estimate: number }[] }[];
}

export interface Decision {
  id: string;
  at: string;
  indicators?: { indicator: string; levelFrom: number; levelTo: number; evidence: string[] }[];
  misconceptions?: { id: string; to?: string }[];
  action?: Action;
  winner?: { taskId: string };
  nudge?: { taskId: string; rung: "reminder" | "hint" | "example" | "mentor" };
}

export interface Ticket {
  id: string;
  learnerId: string;
  learnerName: string;
  group: string | null;
  kind: "stuck" | "support" | "grading" | "appeal" | "authorship";
  status: "open" | "resolved";
  summary: string;
  createdAt: string;
  assignee: string | null;
  evaluationId: string | null;
  context: {
    taskTitle?: string;
    lastEvaluationId?: string;
    gaps?: { indicator: string; level: number; target: number }[];
    misconceptions?: string[];
    lastActiveAt: string;
    locale: string;
    dialogue?: { from: "learner" | "agent" | "mentor"; text: string; at: string }[];
  } | null;
}

export interface CohortRow {
  learnerId: string;
  name: string;
  group?: string;
  status: Status;
  levels: Record<string, number>;
  concerns?: ("stuck" | "question" | "marking" | "nudged" | "failing" | "misconception")[];
}

type Verdict = "too-easy" | "too-hard";

export interface Insights {
  questions: { id: string; prompt: string; verdict: Verdict; answers: number; meanScore: number }[];
  tasks: (Titled & { verdict: Verdict; learners: number })[];
  misconceptions: { id: string; title?: string; indicator: string; learners: number; holding: number }[];
  unansweredTopics: { word: string; questions: number }[];
  llmMarks: { taskId: string; marks: number; overruled: number }[];
}

export interface Page<Item> {
  items: Item[];
  next: string | null;
}
