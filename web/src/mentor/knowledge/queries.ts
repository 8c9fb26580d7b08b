import { useInfiniteQuery, useQuery, useQueryClient } from "@tanstack/preact-query";
import { refresh } from "../../shared/api/cache.ts";
import { useApi } from "../../shared/api/context.ts";
import { paged } from "../parts/paged.ts";

export function useKnowledge() {
  const api = useApi();
  return useInfiniteQuery({
    queryKey: ["knowledge", "entries"],
    ...paged(
      (paging) => api.get("/knowledge", paging),
      (entry) => entry.id,
    ),
  });
}

export function useUnanswered() {
  const api = useApi();
  return useQuery({ queryKey: ["knowledge", "unanswered"], queryFn: async () => (await api.get("/insights/unanswered")).items });
}

/** The entries that may answer a question already. */
export function useSimilar(question: string) {
  const api = useApi();
  return useQuery({
    queryKey: ["knowledge", "similar", question],
    queryFn: async () => (await api.get("/similar-knowledge", { question })).items,
    enabled: question !== "",
  });
}

/** Returns a function that reads again all that a change to the knowledge bears on. */
export function useRefreshKnowledge(): () => Promise<void> {
  const client = useQueryClient();
  return () => refresh(client, { queryKey: ["knowledge"] });
}
