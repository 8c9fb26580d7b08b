import { useInfiniteQuery, useQuery } from "@tanstack/preact-query";
import { polled } from "../../shared/api/cache.ts";
import { useApi } from "../../shared/api/context.ts";
import { paged } from "../parts/paged.ts";

/** A grade that is sent again may be back in the list within moments. */
const POLL_MS = 5000;

export function useRefusedGrades() {
  const api = useApi();
  return useInfiniteQuery({
    queryKey: ["lti-refusals"],
    ...paged(
      (paging) => api.get("/lti/refusals", paging),
      ({ learnerId, taskId, scoredAt }) => JSON.stringify([learnerId, taskId, scoredAt]),
    ),
    ...polled(POLL_MS),
  });
}

export function useHasRefusedGrades(): boolean {
  const api = useApi();
  const { data } = useQuery({ queryKey: ["lti-any-refusal"], queryFn: () => api.get("/lti/refusals", { limit: 1 }) });
  return data !== undefined && data.items.length > 0;
}

export function useClasses() {
  const api = useApi();
  return useQuery({ queryKey: ["lti-classes"], queryFn: () => api.getAll("/lti/classes") });
}
