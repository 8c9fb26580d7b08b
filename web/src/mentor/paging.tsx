import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { CourseList, Given, ItemOf } from "../shared/api.ts";
import { type Resource, useApi, useResource } from "../shared/hooks.ts";
import { t } from "./words.ts";

const PAGE = 50;

/** Reads as many pages of a list as the mentor has asked for, since a cohort may be far too large to read whole. */
export function usePages<P extends CourseList>(
  path: P,
  query: Given<"get", P>,
  version: unknown,
): [Resource<ItemOf<P>[]>, more: VNode | null] {
  const api = useApi();
  const key = path + JSON.stringify(query);
  const [wanted, setWanted] = useState({ key, pages: 1 });
  const pages = wanted.key === key ? wanted.pages : 1;
  const read = useResource(key, `${version}/${pages}`, async () => {
    const all: { items: ItemOf<P>[]; next: string | null } = { items: [], next: "" };
    for (let n = 0; n < pages && all.next !== null; n++) {
      const page = (await api.get(path, { ...query, limit: PAGE, after: all.next })) as typeof all;
      all.items.push(...page.items);
      all.next = page.next;
    }
    return all;
  });
  const more = (
    <button type="button" onClick={() => setWanted({ key, pages: pages + 1 })}>
      {t("more")}
    </button>
  );
  return [{ ...read, value: read.value?.items }, read.value?.next ? more : null];
}
