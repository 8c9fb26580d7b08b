import { useMemo } from "preact/hooks";
import { Client } from "../../../../client/client.ts";
import { useApi } from "../../shared/api/context.ts";
import { giveUp } from "../../shared/api/retry.ts";

/** Returns a client for what lies outside this course, or may be forbidden without the link being wrong. */
export function useClient(): Client {
  const { token } = useApi().session;
  return useMemo(() => new Client({ token, retry: giveUp }), [token]);
}
