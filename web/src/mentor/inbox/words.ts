// Puts a ticket into the page's language.
import { t } from "i18next";
import type { Ticket } from "../../../../client/schema.ts";
import { formatTime } from "../../shared/language/format.ts";
import { currentLanguage } from "../../shared/language/languages.ts";
import { flatText } from "../../shared/markdown/parse.ts";

/** Says who settled a ticket, when and how. */
export function describeResolution({ resolvedBy, resolvedAt, resolution }: Ticket, staffName: (id: string) => string): string {
  const time = resolvedAt ? formatTime(resolvedAt) : "";
  const who = resolvedBy ? t("ticket.resolvedBy", { name: staffName(resolvedBy), time }) : t("ticket.resolvedAt", { time });
  return resolution ? `${who} ${t(`resolution.${resolution}`)}` : who;
}

/** Says why a mentor was called. The server's English says more than the ticket's codes do, but only to those who read it. */
export function summaryOf({ kind, summary, reason, cause, context }: Ticket): string {
  const task = flatText(context?.taskTitle ?? "");
  if (kind === "authorship" && task) return t("authorship.summary", { task });
  if (currentLanguage() === "en") return summary;
  if (reason) return [t(`stuckReason.${reason}`), cause && t(`stuckCause.${cause}`)].filter(Boolean).join(" ");
  if (kind === "grading" && task) return t("ticket.toMark", { task });
  return summary;
}
