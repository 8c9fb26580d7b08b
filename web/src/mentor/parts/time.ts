import { t } from "i18next";
import { malformedField } from "../../shared/forms/problems.ts";
import { currentLanguage } from "../../shared/language/languages.ts";

/** Writes a time as a datetime-local input takes it. */
export function onThisDevice(time: string): string {
  const date = new Date(time);
  const shifted = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, "2030-01-31T09:00".length);
}

/** Returns the day that it is on this device, like 2030-01-31. */
export function today(): string {
  return onThisDevice(new Date().toISOString()).slice(0, "2030-01-31".length);
}

/** Reads what a datetime-local input holds into an instant, or refuses the field at path. */
export function readTime(typed: string, path: string): string {
  const time = new Date(typed);
  if (Number.isNaN(time.getTime())) throw malformedField(path, t("fieldError.required"));
  return time.toISOString();
}

/** Writes a day such as 2030-01-31, which is the same day in every time zone. */
export function formatDate(day: string): string {
  return new Date(day).toLocaleDateString(currentLanguage(), { dateStyle: "medium", timeZone: "UTC" });
}
