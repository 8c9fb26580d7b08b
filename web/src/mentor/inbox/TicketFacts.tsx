import { t } from "i18next";
import { Fragment, type VNode } from "preact";
import type { Course, Gap, TicketContext } from "../../../../client/schema.ts";
import { formatAgo } from "../../shared/language/format.ts";
import { currentLanguage } from "../../shared/language/languages.ts";
import { InlineMarkdown } from "../../shared/ui/Markdown.tsx";
import typography from "../../shared/ui/typography.module.css";
import { indicatorTitle } from "../parts/indicators.ts";
import styles from "./TicketFacts.module.css";

const GAPS_SHOWN_MAX = 4;

interface Props {
  context: TicketContext;
  course: Course;
  /** A ticket about a piece of work leaves out what would only stand between the mentor and that work. */
  isAboutWork: boolean;
}

/** How the learner stood when a mentor was called. */
export function TicketFacts({ context, course, isAboutWork }: Props): VNode {
  const describeGap = (gap: Gap) => `${indicatorTitle(course, gap.indicator)} (${gap.level}/${gap.target})`;
  const languageNames = new Intl.DisplayNames(currentLanguage(), { type: "language" });
  const language = { name: t("page.language"), value: languageNames.of(context.locale) };
  const facts = [
    { name: t("ticket.task"), value: context.taskTitle },
    { name: t("ticket.lastSeen"), value: formatAgo(context.lastActiveAt) },
    language,
    { name: t("ticket.gaps"), value: context.gaps?.slice(0, GAPS_SHOWN_MAX).map(describeGap).join(", ") },
    { name: t("ticket.misconceptions"), value: context.misconceptions?.join("; ") },
  ];
  const known = (isAboutWork ? [language] : facts).filter(({ value }) => value);
  return (
    <dl class={`${styles.facts} ${typography.muted}`}>
      {known.map(({ name, value }) => (
        <Fragment key={name}>
          <dt>{name}</dt>
          <dd>
            <InlineMarkdown text={value ?? ""} />
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}
