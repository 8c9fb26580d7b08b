// Work is stranded when its form goes before it is handed in, as when another device hands in first.
import { createContext } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Problem } from "../../../../client/client.ts";
import type { Question } from "../../../../client/schema.ts";
import type { Api } from "../../shared/api/api.ts";
import { useApi, useOnAnswer } from "../../shared/api/context.ts";
import type { Work } from "../../shared/api/drafts.ts";
import { type Fields, hasChanges, isSame } from "../../shared/api/merge.ts";
import { type HandIn, handInOf } from "../../shared/api/outbox.ts";
import { isBlank } from "../../shared/questions/blank.ts";
import { useDraft } from "../../shared/session/useDraft.ts";
import type { TextFile } from "./FileField.tsx";
import type { Reply } from "./QuestionCard.tsx";

/** The reply to one question, with that question as it was asked, or one deliverable. */
export type Entry = (Reply & { question?: Question }) | TextFile | string;

export interface Stranded {
  /** Why the server refused it, if it was sent. */
  refusal?: { code: string; detail: string };
  /** By the id of their question or deliverable. */
  entries: Record<string, Entry>;
}

/** How the forms and the page share the care of stranded work. */
interface Forms {
  /** The tasks whose forms are on show, and so show their own refusals. */
  onShow: Set<string>;
  /** Keeps the work of a form that has gone, unless it turns out to have been handed in from elsewhere. */
  leave(work: Work): void;
}

export const FormsContext = createContext<Forms>({ onShow: new Set(), leave() {} });

/** Holds the stranded work, by its task, until the learner dismisses it or hands that task in. */
export function useStrandedWork() {
  const api = useApi();
  const [byTask, setByTask] = useDraft<Fields<Stranded>>("stranded", {});
  const latest = useRef(byTask);
  const strand = (taskId: string, work: Stranded | undefined) => {
    latest.current = { ...latest.current, [taskId]: work };
    setByTask(latest.current);
  };

  const forms = useMemo<Forms>(
    () => ({
      onShow: new Set(),
      async leave(work) {
        const entries = entriesOf(work.fields, work.questions);
        if (isBlank(entries) || (await isAccountedFor(api, work))) return;
        // A refusal says more.
        if (!latest.current[work.taskId]?.refusal) strand(work.taskId, { entries });
      },
    }),
    [api],
  );
  useLayoutEffect(() => {
    const leave = (event: Event) => forms.leave((event as CustomEvent<Work>).detail);
    api.drafts.addEventListener("overtaken", leave);
    return () => api.drafts.removeEventListener("overtaken", leave);
  }, [forms]);

  // The form cannot do this, since a hand-in from the outbox is answered when there may be no form.
  useOnAnswer(({ write, problem }) => {
    const event = handInOf(write);
    if (!event) return;
    if (!problem) return strand(event.taskId, undefined);
    if (!isOvertaken(problem) && forms.onShow.has(event.taskId)) return;
    const refusal = { code: problem.code, detail: problem.message };
    strand(event.taskId, { refusal, entries: entriesOf(fieldsOf(event), write.questions) });
  });
  return { byTask, dismiss: (taskId: string) => strand(taskId, undefined), forms };
}

/** Reports whether a refusal says that the task is not as the page showed it. */
export function isOvertaken(problem: Problem): boolean {
  return problem.status === 409 || problem.status === 404;
}

/** A quiz's answers are accounted for if they were marked. A project's are if the device that handed it in had them too. */
async function isAccountedFor(api: Api, work: Work): Promise<boolean> {
  if (work.questions.length === 0) return !hasChanges(work);
  const results = await api.getAll("/learners/{learner}/evaluations").catch(() => []);
  const marks = results.findLast(({ taskId, attempt }) => taskId === work.taskId && attempt === work.attempt)?.marks;
  return work.questions.every(({ id }) => {
    const answer = (work.fields[id] as Reply | undefined)?.answer;
    return isBlank(answer) || isSame(answer, marks?.find((mark) => mark.id === id)?.answer);
  });
}

function fieldsOf(event: HandIn): Fields {
  if (event.type === "TASK_SUBMITTED") return event.data?.deliverables ?? {};
  return Object.fromEntries(event.data.answers.map(({ questionId, ...reply }) => [questionId, reply]));
}

function entriesOf(fields: Fields, questions: Question[] = []): Record<string, Entry> {
  const entries: Record<string, Entry> = {};
  for (const [id, field] of Object.entries(fields)) {
    const question = questions.find((asked) => asked.id === id);
    if (!isBlank(field)) entries[id] = question ? { ...(field as Reply), question } : (field as Entry);
  }
  return entries;
}
