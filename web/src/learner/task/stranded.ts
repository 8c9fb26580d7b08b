// Work is stranded when its form goes before it is handed in, as when another device hands in first.
import { createContext } from "preact";
import type { Problem } from "../../../../client/client.ts";
import type { Event as LearnerEvent } from "../../../../client/schema.ts";
import { useOnAnswer } from "../../shared/api/context.ts";
import type { DraftCopy } from "../../shared/api/outbox.ts";
import { useDraft } from "../../shared/session/useDraft.ts";
import type { TextFile } from "./FileField.tsx";
import type { Reply } from "./QuestionCard.tsx";

/** The reply to one question, or one deliverable. */
export type Entry = Reply | TextFile | string;

export interface Stranded {
  /** Why the server refused it, if it was sent. */
  refusal?: { code: string; detail: string };
  entries: Entry[];
}

/** Keeps a task's stranded work, or drops it if that is undefined. */
type Strand = (taskId: string, work: Stranded | undefined) => void;

export const StrandContext = createContext<Strand>(() => {});

/** Holds the stranded work, by its task, until the learner dismisses it or hands that task in. */
export function useStrandedWork(): [Record<string, Stranded | undefined>, Strand] {
  const [byTask, setByTask] = useDraft<Record<string, Stranded | undefined>>("stranded", {});
  const strand: Strand = (taskId, work) => setByTask({ ...byTask, [taskId]: work });
  // The form cannot do this, since a hand-in from the outbox is answered when there may be no form.
  useOnAnswer(({ write, problem }) => {
    const event = write.body as LearnerEvent;
    const isHandIn = event.type === "QUIZ_COMPLETED" || event.type === "TASK_SUBMITTED";
    if (!isHandIn || !event.taskId) return;
    if (!problem) return strand(event.taskId, undefined);
    if (!isOvertaken(problem)) return;
    const refusal = { code: problem.code, detail: problem.message };
    strand(event.taskId, { refusal, entries: entriesOf(event, write.draft) });
  });
  return [byTask, strand];
}

/** Reports whether a refusal says that the task is not as the page showed it. */
export function isOvertaken(problem: Problem): boolean {
  return problem.status === 409 || problem.status === 404;
}

/** Returns what the learner put into a hand-in. A quiz's draft has the questions, which its event lacks. */
export function entriesOf(event: LearnerEvent, draft: DraftCopy | undefined): Entry[] {
  const typed = event.type === "TASK_SUBMITTED" ? event.data?.deliverables : draft && JSON.parse(draft.json);
  return Object.values<Entry>(typed ?? {}).filter(Boolean);
}
