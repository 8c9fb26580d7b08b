import { type QueryKey, useQueryClient } from "@tanstack/preact-query";
import { useEffect, useState } from "preact/hooks";
import { refresh } from "./cache.ts";
import { useApi } from "./context.ts";

/** News of the page's own write comes just before the write's reply, which is then waited for so that one read does for both. */
const SETTLE_MS = 250;
/** With no socket, a page that is in sight is read this often even if nobody touches it. */
const UNTOUCHED_POLL_MS = 60_000;

/** Reads a query of the learner again when a live socket tells of a revision that it lacks. It reports whether the socket works. */
export function useLive(queryKey: QueryKey): boolean {
  const api = useApi();
  const client = useQueryClient();
  const [isLive, setLive] = useState(false);
  // A page that is out of sight is read again when it comes back.
  const readAgain = () => document.hidden || refresh(client, { queryKey });

  useEffect(() => {
    let timer: number | undefined;
    const soon = (then: () => void) => {
      clearTimeout(timer);
      timer = window.setTimeout(then, SETTLE_MS);
    };
    const catchUp = (heard: number) => {
      const query = client.getQueryState<{ revision: number }>(queryKey);
      if (query?.fetchStatus === "fetching") return soon(() => catchUp(heard));
      let known = query?.data?.revision ?? 0;
      while (known < heard && api.quietRevisions.has(known + 1)) known++;
      if (known !== heard) readAgain();
    };
    const watch = api.watch({
      onRevision(revision) {
        setLive(true);
        soon(() => catchUp(revision));
      },
      onLost({ status }) {
        setLive(false);
        // The read is refused too, and so leads to the screen that says why.
        if (status > 400 && status <= 404) soon(readAgain);
      },
    });
    const check = () => document.hidden || watch.check();
    addEventListener("online", check);
    document.addEventListener("visibilitychange", check);
    return () => {
      watch.stop();
      clearTimeout(timer);
      removeEventListener("online", check);
      document.removeEventListener("visibilitychange", check);
    };
  }, [api]);

  useEffect(() => {
    const poll = isLive ? undefined : window.setInterval(readAgain, UNTOUCHED_POLL_MS);
    return () => clearInterval(poll);
  }, [isLive]);

  return isLive;
}
