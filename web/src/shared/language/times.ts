// The agent writes a time as "2026-01-05 13:53 (UTC)", in the zone that the learner had then. The page shows the device's.
import { formatTime } from "./format.ts";

const WRITTEN_TIME = /(\d{4}-\d\d-\d\d) (\d\d:\d\d) \(([A-Z][\w/+-]+)\)/g;

/** Rewrites each time in a text as the page writes its own. */
export function withDeviceTimes(text: string): string {
  return text.replace(WRITTEN_TIME, (written, day, time, zone) => {
    try {
      return formatTime(instantOf(`${day}T${time}`, zone));
    } catch {
      // The browser does not know the zone, or this was no time after all.
      return written;
    }
  });
}

/** Returns when the clocks of a zone show a time. The second look at the offset is for a change of the clocks in between. */
function instantOf(clock: string, zone: string): string {
  const near = new Date(clock + offsetAt(new Date(`${clock}Z`), zone));
  return new Date(clock + offsetAt(near, zone)).toISOString();
}

/** Returns an offset such as "+05:30". */
function offsetAt(instant: Date, timeZone: string): string {
  const written = new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" }).format(instant);
  return written.split("GMT")[1] || "Z";
}
