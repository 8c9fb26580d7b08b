// What the reports read. Each is read when it is opened, and costs the same however large the cohort is.
import { keepPreviousData, useInfiniteQuery, useQuery } from "@tanstack/preact-query";
import { useApi } from "../../shared/api/context.ts";
import { currentLanguage } from "../../shared/language/languages.ts";
import { paged } from "../parts/paged.ts";

export function useInsights() {
  const api = useApi();
  const locale = currentLanguage();
  return useQuery({ queryKey: ["insights", locale], queryFn: () => api.get("/insights", { locale }) });
}

export function useSpread(id: string) {
  const api = useApi();
  const locale = currentLanguage();
  return useQuery({ queryKey: ["spread", id, locale], queryFn: () => api.get("/insights/questions/{id}", { id, locale }) });
}

export function useHolders(id: string) {
  const api = useApi();
  return useInfiniteQuery({
    queryKey: ["holders", id],
    ...paged(
      (paging) => api.get("/insights/misconceptions/{id}", { id, ...paging }),
      (holder) => holder.learnerId,
    ),
  });
}

/** Each row comes with the tasks of its page. */
export function useGradebook(filters: { group: string; q: string }) {
  const api = useApi();
  const locale = currentLanguage();
  return useInfiniteQuery({
    queryKey: ["gradebook", filters, locale],
    ...paged(
      async (paging) => {
        const { tasks, items, next } = await api.get("/gradebook", { ...filters, locale, ...paging });
        return { items: items.map((learner) => ({ learner, tasks })), next };
      },
      ({ learner }) => learner.learnerId,
    ),
    placeholderData: keepPreviousData,
  });
}
