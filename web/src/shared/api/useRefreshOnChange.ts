import { type QueryKey, useQueryClient } from "@tanstack/preact-query";
import { useEffect, useRef } from "preact/hooks";
import { refresh } from "./cache.ts";

/** Refreshes the queries under a key when a value that they depend on changes. It is undefined until it is known. */
export function useRefreshOnChange(queryKey: QueryKey, value: string | number | undefined): void {
  const client = useQueryClient();
  const previous = useRef(value);
  useEffect(() => {
    if (previous.current !== undefined && previous.current !== value) refresh(client, { queryKey });
    previous.current = value;
  }, [value]);
}
