// Times and numbers, written as the page's language writes them.
import { currentLanguage } from "./languages.ts";

const MINUTES_AN_HOUR = 60;
const MINUTES_A_DAY = 24 * MINUTES_AN_HOUR;

export function formatTime(time: string): string {
  return new Date(time).toLocaleString(currentLanguage(), { dateStyle: "medium", timeStyle: "short" });
}

export function formatDay(time: string): string {
  return new Date(time).toLocaleDateString(currentLanguage(), { day: "numeric", month: "short" });
}

/** Rounds down, so that a score never reads as reaching a pass mark, or 100%, that it fell short of. */
export function formatPercent(share: number): string {
  // In floating point, 0.29 * 100 is a little under 29.
  const percent = Math.floor(share * 100 + 1e-9);
  return (percent / 100).toLocaleString(currentLanguage(), { style: "percent" });
}

/** Says how long ago a time was. One that is ahead of this device's clock is said to be now. */
export function formatAgo(time: string): string {
  const relative = new Intl.RelativeTimeFormat(currentLanguage(), { numeric: "auto" });
  const minutesAhead = Math.round((Date.parse(time) - Date.now()) / 60_000);
  if (minutesAhead >= 0) return relative.format(0, "second");
  if (minutesAhead > -MINUTES_AN_HOUR) return relative.format(minutesAhead, "minute");
  if (minutesAhead > -2 * MINUTES_A_DAY) return relative.format(Math.round(minutesAhead / MINUTES_AN_HOUR), "hour");
  return relative.format(Math.round(minutesAhead / MINUTES_A_DAY), "day");
}

/** Joins short facts into one line, and leaves out those that do not apply. */
export function joinFacts(...facts: (string | 0 | false | null | undefined)[]): string {
  return facts.filter(Boolean).join(" · ");
}
