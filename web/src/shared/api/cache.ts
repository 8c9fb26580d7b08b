// How both pages cache what they read, and when they read it again. Each page's own queries are in its queries.ts.
import { focusManager, QueryClient, type QueryFilters } from "@tanstack/preact-query";
import { type Answer, type Api, quietRevisionsOf } from "./api.ts";
import { watchAttention } from "./attention.ts";

export function createQueryClient(api: Api): QueryClient {
  const client = new QueryClient({
    defaultOptions: {
      queries: {
        // A read that fails says so at once, offline too, and is not repeated against the rate limit.
        retry: false,
        networkMode: "always",
        // What is on show is read again only when it is polled or refreshed.
        staleTime: Number.POSITIVE_INFINITY,
        refetchOnWindowFocus: false,
        // A screen that is opened again starts afresh, so that it never shows an attempt that is over.
        gcTime: 0,
      },
    },
  });
  focusManager.setEventListener(watchAttention);
  api.addEventListener("write", (event) => {
    const { reply } = (event as CustomEvent<Answer>).detail;
    const isQuiet = quietRevisionsOf(reply).length > 0;
    if (!isQuiet) refresh(client, { predicate: (query) => query.meta?.polled === true });
  });
  return client;
}

/** The options of a query that is read again after a write that may bring news, and at an interval while someone is looking. */
export function polled<Interval>(refetchInterval: Interval) {
  return {
    refetchInterval,
    refetchOnWindowFocus: "always",
    meta: { polled: true },
  } as const;
}

/** Reads queries again. A read that is under way is dropped first, since its reply may be from before the change. */
export async function refresh(client: QueryClient, filters: QueryFilters): Promise<void> {
  await client.cancelQueries(filters);
  await client.invalidateQueries(filters);
}
