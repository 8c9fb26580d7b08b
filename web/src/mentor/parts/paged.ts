import type { InfiniteData } from "@tanstack/preact-query";

const PAGE_SIZE = 50;

interface Page<Item> {
  items: Item[];
  next: string | null;
}

/** The options of a list that is read a page at a time, since a cohort may be far too large to read whole. */
export function paged<Item>(
  readPage: (paging: { limit: number; after: string }) => Promise<Page<Item>>,
  idOf: (item: Item) => string,
) {
  return {
    initialPageParam: "",
    queryFn: ({ pageParam }: { pageParam: string }) => readPage({ limit: PAGE_SIZE, after: pageParam }),
    getNextPageParam: (page: Page<Item>) => page.next,
    select({ pages }: InfiniteData<Page<Item>, string>): Item[] {
      // An item that moved down the list between two reads is on both pages.
      const items = pages.flatMap((page) => page.items);
      const itemsById = new Map(items.map((item) => [idOf(item), item]));
      return [...itemsById.values()];
    },
  };
}
