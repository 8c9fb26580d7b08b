// Work over a roster runs on the server, so its progress is read from there and outlasts the tab that began it.
import { useInfiniteQuery, useQuery, useQueryClient } from "@tanstack/preact-query";
import { useRef } from "preact/hooks";
import type { AnnouncementRequest, Job, JobOutcome, JobRequest } from "../../../../client/schema.ts";
import { refresh } from "../../shared/api/cache.ts";
import { useApi } from "../../shared/api/context.ts";
import { useRefreshOnChange } from "../../shared/api/useRefreshOnChange.ts";
import { paged } from "../parts/paged.ts";

const POLL_MS = 2000;
const JOBS_KEY = ["jobs"];

/** The latest jobs, which are polled for as long as one is running. */
export function useJobs() {
  const api = useApi();
  return useQuery({
    queryKey: JOBS_KEY,
    queryFn: async () => (await api.get("/jobs", { limit: 50 })).items,
    refetchInterval: ({ state }) => (state.data?.some(({ status }) => status === "running") ? POLL_MS : false),
    refetchOnWindowFocus: "always",
  });
}

export function useRefreshJobs(): () => Promise<void> {
  const client = useQueryClient();
  return () => refresh(client, { queryKey: JOBS_KEY });
}

/** The learners for whom a job has had one outcome. */
export function useJobItems(job: Job, outcome: JobOutcome) {
  const api = useApi();
  const queryKey = ["job-items", job.id, outcome];
  useRefreshOnChange(queryKey, job.counts[outcome] ?? 0);
  return useInfiniteQuery({
    queryKey,
    ...paged(
      (paging) => api.get("/jobs/{id}/items", { id: job.id, outcome, ...paging }),
      (item) => `${item.line}/${item.learnerId}`,
    ),
  });
}

/** Returns a function that starts a job. A request whose reply was lost keeps its id, so sending it again starts no second job. */
export function useStartJob(): (request: JobRequest | AnnouncementRequest) => Promise<Job> {
  const api = useApi();
  const refreshJobs = useRefreshJobs();
  const unanswered = useRef<{ json: string; id: string }>(undefined);
  return async (request) => {
    const json = JSON.stringify(request);
    if (unanswered.current?.json !== json) unanswered.current = { json, id: crypto.randomUUID() };
    const { id } = unanswered.current;
    const job = await ("kind" in request
      ? api.call("post", "/jobs", {}, { ...request, id })
      : api.call("post", "/announcements", {}, { ...request, id }));
    unanswered.current = undefined;
    await refreshJobs();
    // The job's card is drawn by the next frame, and may be out of sight below the form.
    requestAnimationFrame(() => document.getElementById(cardId(job))?.focus());
    return job;
  };
}

export function cardId(job: Job): string {
  return `job-${job.id}`;
}
