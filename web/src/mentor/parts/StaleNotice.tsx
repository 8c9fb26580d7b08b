import type { UseQueryResult } from "@tanstack/preact-query";
import { t } from "i18next";
import type { VNode } from "preact";
import { formatTime } from "../../shared/language/format.ts";
import { RetryNotice } from "../../shared/ui/RetryNotice.tsx";

type Query = Pick<UseQueryResult, "data" | "dataUpdatedAt" | "errorUpdatedAt"> & { refetch(): unknown };

/** Says since when the data on show is stale, if the last try to read it failed. */
export function StaleNotice({ of: query }: { of: Query }): VNode | null {
  if (query.data === undefined || query.errorUpdatedAt <= query.dataUpdatedAt) return null;
  const time = formatTime(new Date(query.dataUpdatedAt).toISOString());
  return <RetryNotice onRetry={() => query.refetch()}>{t("console.stale", { time })}</RetryNotice>;
}
