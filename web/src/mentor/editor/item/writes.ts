import { useQueryClient } from "@tanstack/preact-query";
import type { Item, ItemEdit } from "../../../../../client/schema.ts";
import { useApi } from "../../../shared/api/context.ts";
import type { ItemKey } from "../content.ts";
import { noteSaved, readCachedItem, rereadItem } from "../queries.ts";
import { useUnsent } from "../unsent.ts";
import { reword } from "../words.ts";

/** The writes to one item that a button makes. Each names the revision that was seen, so it undoes nobody's work. */
export function useItemWrites() {
  const api = useApi();
  const client = useQueryClient();
  const unsent = useUnsent();

  const write = async (seen: Item, request: (item: Item) => Promise<Item>) => {
    // Saving what was typed gives the item another revision.
    const wasTyping = Boolean(unsent.editOf(seen));
    await unsent.flush(seen);
    try {
      await noteSaved(client, await request((wasTyping && readCachedItem(client, seen)) || seen));
    } catch (error) {
      await rereadItem(client, seen);
      reword(error);
    }
  };

  return {
    read: ({ kind, id }: ItemKey) => api.get("/draft/items/{kind}/{id}", { kind, id }),
    /** With no changes it saves the content as it is, and as a person's. */
    put: (seen: Item, changes: Partial<ItemEdit> = {}) =>
      write(seen, ({ kind, id, content, revision }) =>
        api.call("put", "/draft/items/{kind}/{id}", { kind, id }, { content, revision, ...changes }),
      ),
    remove: (seen: Item) =>
      write(seen, ({ kind, id, revision }) => api.call("delete", "/draft/items/{kind}/{id}", { kind, id, revision })),
    revert: (seen: Item) =>
      write(seen, ({ kind, id, revision }) => api.call("delete", "/draft/items/{kind}/{id}/change", { kind, id, revision })),
  };
}
