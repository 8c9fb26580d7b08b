// What the learner's page reads. The learner is read again when a live socket tells of a change, and the rest when that shows it.
import { type Query, useQuery, useQueryClient } from "@tanstack/preact-query";
import { Problem } from "../../../client/client.ts";
import type { Learner, Message } from "../../../client/schema.ts";
import type { Api } from "../shared/api/api.ts";
import { polled, refresh } from "../shared/api/cache.ts";
import { useApi } from "../shared/api/context.ts";
import { useLive } from "../shared/api/useLive.ts";
import { useRefreshOnChange } from "../shared/api/useRefreshOnChange.ts";
import { dialogueOn, type Topic } from "../shared/work/dialogue.ts";

const POLL_MS_WHILE_WAITING = 2000;
const POLL_MS = 20_000;

const keys = {
  me: ["me"],
  course: ["course"],
  /** Every key that starts with this one goes out of date when the learner's revision changes. */
  records: ["records"],
  messages: ["records", "messages"],
  path: ["records", "path"],
  results: ["records", "results"],
  progress: ["records", "progress"],
  task: (id: string) => ["records", "task", id],
  result: (id: string) => ["records", "result", id],
};

/** Follows the learner. With no socket it polls, and does so more often while a grade or a reply may come. */
export function useMe({ awaitingReply }: { awaitingReply: boolean }) {
  const api = useApi();
  const isLive = useLive(keys.me);
  const interval = (query: Query<Learner>) => {
    if (isLive && !query.state.error) return false;
    const waiting = awaitingReply || query.state.data?.awaitingGrade;
    return waiting ? POLL_MS_WHILE_WAITING : POLL_MS;
  };
  const me = useQuery<Learner>({
    queryKey: keys.me,
    queryFn: () => api.get("/learners/{learner}"),
    ...polled(interval),
  });
  useRefreshOnChange(keys.records, me.data?.revision);
  useRefreshOnChange(keys.course, me.data && (me.data.profile.locale ?? ""));
  return me;
}

/** Returns a function that reads the records again, for a change in the course, which the revision does not show. */
export function useRefreshRecords(): () => Promise<void> {
  const client = useQueryClient();
  return () => refresh(client, { queryKey: keys.records });
}

/** Returns a function that reads the learner again. */
export function useRefreshMe(): () => Promise<void> {
  const client = useQueryClient();
  return () => refresh(client, { queryKey: keys.me });
}

/** Returns a function that reads the learner and the records again, and ends once the page has them. */
export function useRefreshAll(): () => Promise<unknown> {
  const refreshMe = useRefreshMe();
  const refreshRecords = useRefreshRecords();
  return () => Promise.all([refreshMe(), refreshRecords()]);
}

/** The course's outline, in the learner's language. */
export function useCourse() {
  const api = useApi();
  return useQuery({
    queryKey: keys.course,
    queryFn: () => api.get("/learners/{learner}/course"),
  });
}

/** The conversation with the tutor and the mentors. */
export function useMessages({ enabled } = { enabled: true }) {
  const api = useApi();
  return useQuery({
    queryKey: keys.messages,
    queryFn: ({ client }) => readMessages(api, client.getQueryData(keys.messages)),
    select: (messages) => messages.filter(isConversation),
    enabled,
  });
}

/** The exchanges with the tutor on one topic. They come with the other messages, so they cost no read of their own. */
export function useDialogue(topic: Topic) {
  const api = useApi();
  return useQuery({
    queryKey: keys.messages,
    queryFn: ({ client }) => readMessages(api, client.getQueryData(keys.messages)),
    select: (messages) => dialogueOn(topic, messages),
  });
}

/** A message never changes, so only those after the known ones are read. */
async function readMessages(api: Api, known: Message[] = []): Promise<Message[]> {
  const since = known.at(-1)?.id;
  try {
    return [...known, ...(await api.getAll("/learners/{learner}/messages", { since }))];
  } catch (error) {
    // A restore may have taken the last known one away.
    const isGone = since && error instanceof Problem && error.errorAt("since");
    if (!isGone) throw error;
    return readMessages(api);
  }
}

/** Assignments, and the feedback and the dialogues on a task, are shown with that task. A mark that came late is news. */
function isConversation({ kind, taskId, evaluationId }: Message): boolean {
  if (kind === "feedback") return !taskId || evaluationId !== undefined;
  return kind !== "assignment" && kind !== "tutor";
}

export function useTask(id: string) {
  const api = useApi();
  return useQuery({
    queryKey: keys.task(id),
    queryFn: () => api.get("/learners/{learner}/tasks/{id}", { id }),
  });
}

/** The course by units. It comes with the outline, and unlike the outline it changes with the learner's work. */
export function usePath() {
  const api = useApi();
  return useQuery({
    queryKey: keys.path,
    queryFn: async () => (await api.get("/learners/{learner}/course")).path,
  });
}

export function useResults() {
  const api = useApi();
  return useQuery({
    queryKey: keys.results,
    queryFn: () => api.getAll("/learners/{learner}/evaluations"),
  });
}

export function useResult(id: string) {
  const api = useApi();
  return useQuery({
    queryKey: keys.result(id),
    queryFn: () => api.get("/learners/{learner}/evaluations/{id}", { id }),
  });
}

export function useProgress() {
  const api = useApi();
  return useQuery({
    queryKey: keys.progress,
    async queryFn() {
      const [model, evidence, reviews] = await Promise.all([
        api.get("/learners/{learner}/model"),
        api.getAll("/learners/{learner}/evidence"),
        api.getAll("/learners/{learner}/reviews"),
      ]);
      return { model, evidence, reviews };
    },
  });
}
