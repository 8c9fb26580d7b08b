import { t } from "i18next";
import type { VNode } from "preact";
import { Button } from "../../shared/ui/Button.tsx";

/** Reads the next page of a list, if it has one. */
export function MoreButton({ list }: { list: { hasNextPage: boolean; fetchNextPage(): unknown } }): VNode | null {
  if (!list.hasNextPage) return null;
  return <Button onClick={() => list.fetchNextPage()}>{t("page.more")}</Button>;
}
