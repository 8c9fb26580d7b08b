// What the editor reads. Others may be editing too, so each is read again when the window comes back into view.

import { keepPreviousData, type QueryClient, useInfiniteQuery, useQuery, useQueryClient } from "@tanstack/preact-query";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { DraftOutline, Item, ItemViewRequest } from "../../../../client/schema.ts";
import { refresh } from "../../shared/api/cache.ts";
import { useApi } from "../../shared/api/context.ts";
import type { CourseParams } from "../../shared/api/paths.ts";
import { useSettled } from "../../shared/forms/useSettled.ts";
import { paged } from "../parts/paged.ts";
import type { ItemKey } from "./content.ts";

const REST_MS = 2000;
const ON_RETURN = { refetchOnWindowFocus: "always" } as const;

const itemKey = ({ kind, id }: ItemKey) => ["draft-item", kind, id];

export const OutlineContext = createContext<DraftOutline | undefined>(undefined);

export function useOutline(): DraftOutline {
  const outline = useContext(OutlineContext);
  if (!outline) throw new Error("useOutline needs to be within the editor");
  return outline;
}

export function useOutlineQuery() {
  const api = useApi();
  return useQuery({ queryKey: ["draft", "outline"], queryFn: () => api.get("/draft/outline"), ...ON_RETURN });
}

export function useStanding() {
  const api = useApi();
  return useQuery({ queryKey: ["draft", "standing"], queryFn: () => api.get("/draft"), ...ON_RETURN });
}

export function useReview() {
  const api = useApi();
  return useQuery({ queryKey: ["draft", "review"], queryFn: () => api.get("/draft/review"), ...ON_RETURN });
}

/** The review, for the sake of an item's findings. A textbook's takes seconds, so it waits until the item has rested. */
export function useSlowReview(item: Item) {
  const api = useApi();
  const rested = useSettled(item, REST_MS);
  return useQuery({
    queryKey: ["draft-findings", rested.revision],
    queryFn: () => api.get("/draft/review"),
    placeholderData: keepPreviousData,
  });
}

export function useItems(filters: CourseParams<"get", "/draft/items">) {
  const api = useApi();
  return useInfiniteQuery({
    queryKey: ["draft", "items", filters],
    ...paged(
      (paging) => api.get("/draft/items", { ...filters, ...paging }),
      ({ kind, id }) => `${kind}/${id}`,
    ),
    placeholderData: keepPreviousData,
    ...ON_RETURN,
  });
}

export function useItem({ kind, id }: ItemKey) {
  const api = useApi();
  return useQuery({
    queryKey: itemKey({ kind, id }),
    queryFn: () => api.get("/draft/items/{kind}/{id}", { kind, id }),
    ...ON_RETURN,
  });
}

/** The view of content that is being typed. The one before stays on show until it has come. */
export function useView(request: ItemViewRequest) {
  const api = useApi();
  return useQuery({
    queryKey: ["draft-view", request],
    queryFn: () => api.call("post", "/draft/views", {}, request),
    placeholderData: keepPreviousData,
    refetchOnReconnect: "always",
  });
}

/** Takes in an item as a write has left it, and has all else that shows the draft read again. */
export async function noteSaved(client: QueryClient, item: Item): Promise<void> {
  await client.cancelQueries({ queryKey: itemKey(item) });
  client.setQueryData(itemKey(item), item);
  // A question is in no outline, and saves come as fast as the author types.
  const isAffected = (name: unknown) => name !== "outline" || item.kind !== "questions";
  refresh(client, { queryKey: ["draft"], predicate: ({ queryKey }) => isAffected(queryKey[1]) });
}

export function readCachedItem(client: QueryClient, key: ItemKey): Item | undefined {
  return client.getQueryData(itemKey(key));
}

export function rereadItem(client: QueryClient, key: ItemKey): Promise<void> {
  return refresh(client, { queryKey: itemKey(key) });
}

/** Returns a function that reads the whole draft again, with the course that it lies over. */
export function useRereadDraft(): () => Promise<void> {
  const client = useQueryClient();
  const names = ["draft", "draft-item", "course"];
  return () => refresh(client, { predicate: ({ queryKey }) => names.includes(String(queryKey[0])) });
}
