import { t } from "i18next";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Button } from "../../shared/ui/Button.tsx";
import { changePlace, usePlace } from "./usePlace.ts";

export interface PagedList {
  data: unknown[] | undefined;
  hasNextPage: boolean;
  isFetching: boolean;
  isError: boolean;
  fetchNextPage(): unknown;
}

/** Reads a list's next page, and notes in the address how far it has been read. */
export function showMore(list: PagedList): void {
  changePlace({ rows: String((list.data?.length ?? 0) + 1) });
  list.fetchNextPage();
}

/** Offers the next page of a list, if it has one. After a reload or Back it reads as far as the address says. */
export function MoreButton({ list }: { list: PagedList }): VNode | null {
  const wanted = Number(usePlace().get("rows"));
  const shown = list.data?.length ?? 0;
  const fallsShort = list.hasNextPage && shown < wanted && !list.isFetching && !list.isError;
  useEffect(() => {
    if (fallsShort) list.fetchNextPage();
  }, [fallsShort, shown]);

  if (!list.hasNextPage) return null;
  return <Button onClick={() => showMore(list)}>{t("page.more")}</Button>;
}
