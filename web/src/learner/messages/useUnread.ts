import { useQuery } from "@tanstack/preact-query";
import { useEffect, useState } from "preact/hooks";
import type { Message } from "../../../../client/schema.ts";
import { useApi } from "../../shared/api/context.ts";
import { storageKey } from "../../shared/session/session.ts";
import { load, save } from "../../shared/session/storage.ts";

/**
 * Reports whether a message has come that no device has shown. A hint is read where it was asked for.
 * It tells the server how far the learner has read, so that none of that is mailed. The API's times sort as text.
 */
export function useUnread(messages: Message[] | undefined, reading: boolean): boolean {
  const api = useApi();
  const key = storageKey(api.session, "read-until");
  const [readUntil, setReadUntil] = useState(() => load<string>(key) ?? "");
  const newestAt = messages?.findLast(({ kind }) => kind !== "hint")?.at ?? "";
  const looking = useIsVisible() && reading;

  // Nothing is asked while this browser knows that all is read.
  const { isPending } = useQuery({
    queryKey: ["read", newestAt, looking],
    enabled: newestAt > readUntil,
    async queryFn() {
      const path = "/learners/{learner}/read";
      const { until = "" } = await (looking ? api.call("put", path, {}, { until: newestAt }) : api.get(path));
      // This is kept here, since the reply may come after the learner has left the messages.
      save(key, until);
      setReadUntil(until);
      return until;
    },
  });

  return !looking && !isPending && newestAt > readUntil;
}

/** A tab that nobody can see reads nothing. */
function useIsVisible(): boolean {
  const [visible, setVisible] = useState(!document.hidden);
  useEffect(() => {
    const follow = () => setVisible(!document.hidden);
    document.addEventListener("visibilitychange", follow);
    return () => document.removeEventListener("visibilitychange", follow);
  }, []);
  return visible;
}
