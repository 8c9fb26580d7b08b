import { t } from "i18next";
import type { VNode } from "preact";
import type { Course } from "../../../../client/schema.ts";
import { joinFacts } from "../../shared/language/format.ts";
import { Badge } from "../../shared/ui/Badge.tsx";
import { List } from "../../shared/ui/List.tsx";
import { InlineMarkdown } from "../../shared/ui/Markdown.tsx";
import { Notice } from "../../shared/ui/Notice.tsx";
import typography from "../../shared/ui/typography.module.css";
import { Folded } from "../parts/Folded.tsx";
import { describeDate, isFixed } from "./dates.ts";

/** The tasks that have dates, and which of those will not follow a new start. */
export function Schedule({ course }: { course: Course }): VNode {
  const dated = course.tasks?.filter(({ opens, due }) => opens || due) ?? [];
  const fixed = dated.filter(({ opens, due }) => isFixed(opens) || isFixed(due));
  if (dated.length === 0) return <p class={typography.muted}>{t("term.noDates")}</p>;
  return (
    <>
      {fixed.length > 0 && <Notice tone="warn">{t("term.fixedDates", { number: fixed.length })}</Notice>}
      <Folded title={t("term.dates")}>
        <List look="ruled">
          {dated.map((task) => (
            <li key={task.id}>
              <InlineMarkdown text={task.title} /> {fixed.includes(task) && <Badge tone="warn">{t("term.fixed")}</Badge>}
              <p class={typography.muted}>
                {joinFacts(
                  task.opens && t("term.opens", { date: describeDate(task.opens) }),
                  task.due && t("term.due", { date: describeDate(task.due) }),
                )}
              </p>
            </li>
          ))}
        </List>
      </Folded>
    </>
  );
}
