import { t } from "i18next";
import type { VNode } from "preact";
import type { Course, Evaluation } from "../../../../client/schema.ts";
import { formatTime, joinFacts } from "../../shared/language/format.ts";
import { List } from "../../shared/ui/List.tsx";
import layout from "../../shared/ui/layout.module.css";
import { InlineMarkdown } from "../../shared/ui/Markdown.tsx";
import { Section } from "../../shared/ui/Section.tsx";
import typography from "../../shared/ui/typography.module.css";
import { Outcome } from "../../shared/work/Outcome.tsx";
import { useFirstFew } from "../parts/useFirstFew.tsx";

interface Props {
  results: Evaluation[];
  course: Course;
  linkTo(evaluationId: string): string;
}

/** What a learner has handed in, newest first, in every take of the course. */
export function Results({ results, course, linkTo }: Props): VNode | null {
  const [shown, more] = useFirstFew(results.toReversed());
  if (results.length === 0) return null;
  return (
    <Section title={t("manage.results")}>
      <List look="ruled" ordered>
        {shown.map((work) => (
          <li key={work.id}>
            <div class={layout.wrappingSpread}>
              <a href={linkTo(work.id)}>
                <InlineMarkdown text={work.title ?? work.taskId} />
              </a>
              <Outcome work={work} diagnosticId={course.diagnostic} />
            </div>
            <p class={typography.muted}>{describeWork(work)}</p>
          </li>
        ))}
      </List>
      {more}
    </Section>
  );
}

function describeWork({ at, late, copied, take = 1 }: Evaluation): string {
  return joinFacts(
    formatTime(at),
    late && t("manage.late"),
    copied && t("verdictChoice.copied"),
    take > 1 && t("retake.number", { number: take }),
  );
}
