import type { UseQueryResult } from "@tanstack/preact-query";
import { t } from "i18next";
import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { Problem } from "../../../../client/client.ts";
import { describeProblem } from "../forms/problems.ts";
import { Empty } from "./Empty.tsx";
import { Notice } from "./Notice.tsx";
import { RetryNotice } from "./RetryNotice.tsx";

interface Props<Data> {
  from: Pick<UseQueryResult<Data>, "data" | "error" | "isFetched"> & { refetch(): unknown };
  children(data: Data): ComponentChildren;
}

/** Shows a query's data, or that it is on its way, or why it is not. Data stays on show when a later read fails. */
export function Loaded<Data>({ from: query, children }: Props<Data>): VNode {
  // A query forgets its error whenever it tries again, which would make the notice blink at every poll.
  const lastError = useRef<Error | null>(null);
  lastError.current = query.error ?? lastError.current;

  if (query.data !== undefined) return <>{children(query.data)}</>;
  if (!query.isFetched || !lastError.current) return <Loading />;
  // Asking again does not find what is not there.
  const isMissing = lastError.current instanceof Problem && lastError.current.status === 404;
  if (isMissing)
    return (
      <Notice tone="bad" announce="alert">
        {describeProblem(lastError.current)}
      </Notice>
    );
  return <RetryNotice onRetry={() => query.refetch()}>{describeProblem(lastError.current)}</RetryNotice>;
}

export function Loading(): VNode {
  return <Empty announce="status">{t("page.loading")}</Empty>;
}
