import { useEffect } from "preact/hooks";
import { Problem } from "../../../client/client.ts";
import type { Learner } from "../../../client/schema.ts";
import { useApi } from "../shared/api/context.ts";
import { useDraft } from "../shared/session/useDraft.ts";

/** Gives a learner who has no time zone the device's, once, so that a deadline falls at their own midnight. */
export function useReportTimeZone(me: Learner | undefined, onReported: () => void): void {
  const api = useApi();
  const [reported, setReported] = useDraft("timeZoneReported", false);
  const wanted = me !== undefined && !me.profile.timeZone && !reported;

  // This stays out of the outbox, from which it could be sent after someone has chosen a zone.
  const report = async (timeZone: string) => {
    try {
      await api.call("post", "/learners/{learner}/events", {}, { type: "PROFILE_UPDATED", data: { timeZone } });
      onReported();
    } catch (error) {
      const zoneIsRefused = error instanceof Problem && error.status === 422;
      if (!zoneIsRefused) return;
    }
    setReported(true);
  };

  useEffect(() => {
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    if (wanted && timeZone) report(timeZone);
  }, [wanted]);
}
