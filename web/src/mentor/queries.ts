// What the console reads. The inbox, a learner and a piece of work are polled, and the rest is read when it is opened.

import { useInfiniteQuery, useQuery, useQueryClient } from "@tanstack/preact-query";
import type { EvaluationDetail, RecordedEvent } from "../../../client/schema.ts";
import { polled, refresh } from "../shared/api/cache.ts";
import { useApi } from "../shared/api/context.ts";
import type { CourseParams } from "../shared/api/paths.ts";
import { useRefreshOnChange } from "../shared/api/useRefreshOnChange.ts";
import { currentLanguage } from "../shared/language/languages.ts";
import { paged } from "./parts/paged.ts";

const POLL_MS = 5000;
/** The overview counts the whole class, so it is read less often. */
const OVERVIEW_POLL_MS = 60_000;
/** Trust comes with the insights, which are too costly to read for each ticket. */
const TRUST_FRESH_MS = 30_000;

type TicketFilters = CourseParams<"get", "/tickets">;
type CohortFilters = Pick<CourseParams<"get", "/learners">, "group" | "q">;

const keys = {
  course: ["course"],
  trust: ["trust"],
  access: ["access"],
  groups: ["groups"],
  staff: ["staff"],
  overview: (group: string) => ["overview", group],
  ticket: (learner: string, id: string) => ["ticket", learner, id],
  tickets: (filters: TicketFilters) => ["tickets", filters],
  cohort: (filters: CohortFilters) => ["cohort", filters],
  learner: (learner: string) => ["learner", learner],
  records: (learner: string) => ["records", learner],
  events: (learner: string) => ["records", learner, "events"],
  messages: (learner: string) => ["records", learner, "messages"],
  dialogues: (learner: string, taskId: string) => ["records", learner, "dialogues", taskId],
  task: (learner: string, id: string) => ["records", learner, "task", id],
  work: (learner: string, id: string) => ["work", learner, id],
};

/** The course's outline. Its key leaves out the language, so that it stays on show if a read in another one fails. */
export function useCourse(language: string) {
  const api = useApi();
  const query = useQuery({
    queryKey: keys.course,
    queryFn: () => api.get("", { locale: language }),
  });
  useRefreshOnChange(keys.course, language);
  return query;
}

/** What this person may do in the course. */
export function useAccess() {
  const api = useApi();
  return useQuery({ queryKey: keys.access, queryFn: () => api.get("/access") });
}

export function useGroups() {
  const api = useApi();
  return useQuery({ queryKey: keys.groups, queryFn: () => api.get("/groups") });
}

/** The owners and mentors. They are kept from screen to screen, since every ticket names them. */
export function useStaff() {
  const api = useApi();
  return useQuery({ queryKey: keys.staff, queryFn: () => api.getAll("/staff"), gcTime: Number.POSITIVE_INFINITY });
}

export function useOverview(group: string) {
  const api = useApi();
  return useQuery({
    queryKey: keys.overview(group),
    queryFn: () => api.get("/overview", { group, locale: currentLanguage() }),
    ...polled(OVERVIEW_POLL_MS),
  });
}

/** A ticket as its learner's own record has it, which unlike the inbox is never behind. */
export function useTicket(learner: string, id: string) {
  const api = useApi();
  return useQuery({
    queryKey: keys.ticket(learner, id),
    queryFn: () => api.get("/learners/{learner}/tickets/{id}", { learner, id }),
    enabled: id !== "",
    ...polled(POLL_MS),
  });
}

export function useTickets(filters: TicketFilters) {
  const api = useApi();
  return useInfiniteQuery({
    queryKey: keys.tickets(filters),
    ...paged(
      (paging) => api.get("/tickets", { ...filters, ...paging }),
      (ticket) => ticket.id,
    ),
    ...polled(POLL_MS),
  });
}

/** The learners who pass the filters, with those in most need first. */
export function useCohort(filters: CohortFilters) {
  const api = useApi();
  return useInfiniteQuery({
    queryKey: keys.cohort(filters),
    ...paged(
      (paging) => api.get("/learners", { sort: "need", ...filters, ...paging }),
      (row) => row.learnerId,
    ),
  });
}

/** Polls a learner, and has their records read again when that shows a change. */
export function useLearner(learner: string) {
  const api = useApi();
  const query = useQuery({
    queryKey: keys.learner(learner),
    queryFn: () => api.get("/learners/{learner}", { learner }),
    ...polled(POLL_MS),
  });
  useRefreshOnChange(keys.records(learner), query.data?.revision);
  return query;
}

/** Returns a function that reads a learner again. */
export function useRefreshLearner(learner: string): () => Promise<void> {
  const client = useQueryClient();
  return () => refresh(client, { queryKey: keys.learner(learner) });
}

/** A learner's events of one sort. The sorts share one read. */
export function useEvents<Wanted extends RecordedEvent>(learner: string, isWanted: (event: RecordedEvent) => event is Wanted) {
  const api = useApi();
  return useQuery({
    queryKey: keys.events(learner),
    queryFn: () => api.getAll("/learners/{learner}/events", { learner }),
    select: (events) => events.filter(isWanted),
  });
}

/** A task as it stands for one learner. */
export function useTask(learner: string, id: string) {
  const api = useApi();
  return useQuery({
    queryKey: keys.task(learner, id),
    queryFn: () => api.get("/learners/{learner}/tasks/{id}", { learner, id }),
  });
}

export function useMessages(learner: string) {
  const api = useApi();
  return useQuery({
    queryKey: keys.messages(learner),
    queryFn: () => api.getAll("/learners/{learner}/messages", { learner }),
  });
}

/** What a learner and the tutor have said about one task. */
export function useDialogues(learner: string, taskId: string) {
  const api = useApi();
  return useQuery({
    queryKey: keys.dialogues(learner, taskId),
    queryFn: () => api.getAll("/learners/{learner}/tutor", { learner, taskId }),
  });
}

export function useRecords(learner: string) {
  const api = useApi();
  return useQuery({
    queryKey: keys.records(learner),
    async queryFn() {
      const [model, evidence, results, decisions, reviews] = await Promise.all([
        api.get("/learners/{learner}/model", { learner }),
        api.getAll("/learners/{learner}/evidence", { learner }),
        api.getAll("/learners/{learner}/evaluations", { learner }),
        api.getAll("/learners/{learner}/decisions", { learner }),
        api.getAll("/learners/{learner}/reviews", { learner }),
      ]);
      return { model, evidence, results, decisions, reviews };
    },
  });
}

export function useWork(learner: string, id: string) {
  const api = useApi();
  return useQuery({
    queryKey: keys.work(learner, id),
    queryFn: () => api.get("/learners/{learner}/evaluations/{id}", { learner, id }),
    ...polled(POLL_MS),
  });
}

/** Returns a function that reads a piece of work again, and gives it even if the mentor has moved on to another. */
export function useRereadWork(learner: string, id: string): () => Promise<EvaluationDetail> {
  const api = useApi();
  const client = useQueryClient();
  const queryKey = keys.work(learner, id);
  return async () => {
    await client.cancelQueries({ queryKey });
    return client.fetchQuery({
      queryKey,
      queryFn: () => api.get("/learners/{learner}/evaluations/{id}", { learner, id }),
      staleTime: 0,
    });
  };
}

export function useTrust({ enabled }: { enabled: boolean }) {
  const api = useApi();
  return useQuery({
    queryKey: keys.trust,
    queryFn: async () => (await api.get("/insights")).llmTrust,
    staleTime: TRUST_FRESH_MS,
    gcTime: TRUST_FRESH_MS,
    enabled,
  });
}
