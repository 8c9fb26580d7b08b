// Reads a task's dates as its author wrote them.
import { t } from "i18next";
import { formatDate, today } from "../parts/time.ts";

/** Reports whether a date is on the calendar, and so the same for every term. */
export function isFixed(date: string | undefined): boolean {
  return /^\d{4}[-/]/.test(date ?? "");
}

export function hasPassed(date: string | undefined): boolean {
  return date !== undefined && isFixed(date) && date.replaceAll("/", "-") < today();
}

export function describeDate(date: string): string {
  if (/^\d{4}-\d\d-\d\d$/.test(date)) return formatDate(date);
  if (isFixed(date)) return date.replace("T", " ");
  const [, start, days] = date.match(/^(start\+)?(\d+)d$/) ?? [];
  if (!days) return date;
  return start ? t("term.afterStart", { count: Number(days) }) : t("term.afterGiven", { count: Number(days) });
}
