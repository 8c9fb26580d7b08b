import { t } from "i18next";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Evaluation, Path } from "../../../../client/schema.ts";
import { href } from "../../shared/frame/route.ts";
import { formatTime, joinFacts } from "../../shared/language/format.ts";
import { Button } from "../../shared/ui/Button.tsx";
import { List } from "../../shared/ui/List.tsx";
import layout from "../../shared/ui/layout.module.css";
import { InlineMarkdown } from "../../shared/ui/Markdown.tsx";
import { Section } from "../../shared/ui/Section.tsx";
import typography from "../../shared/ui/typography.module.css";
import { Outcome } from "../../shared/work/Outcome.tsx";
import { findTask } from "./path.ts";

const RESULTS_AT_A_TIME = 10;

interface Props {
  results: Evaluation[];
  path: Path;
  /** Which take of the course the learner is on. */
  take?: number;
}

/** The learner's results, newest first. */
export function Results({ results, path, take = 1 }: Props): VNode {
  const [count, setCount] = useState(RESULTS_AT_A_TIME);
  const shown = results.slice(-count).toReversed();
  const titleOf = (work: Evaluation) => work.title ?? findTask(path, work.taskId)?.title ?? t("tasks.practice");
  return (
    <Section title={t("tasks.results")}>
      {results.length === 0 && <p class={typography.muted}>{t("tasks.noResults")}</p>}
      <List look="ruled">
        {shown.map((work) => (
          <li key={work.id} class={layout.wrappingSpread}>
            <span>
              <a href={href("result", work.id)}>
                <InlineMarkdown text={titleOf(work)} />
              </a>
              <br />
              <span class={typography.muted}>
                {joinFacts(formatTime(work.at), (work.take ?? 1) < take && t("tasks.earlierTake"))}
              </span>
            </span>
            <Outcome work={work} diagnosticId={path.diagnostic?.id} />
          </li>
        ))}
      </List>
      {results.length > count && <Button onClick={() => setCount(count + RESULTS_AT_A_TIME)}>{t("page.more")}</Button>}
    </Section>
  );
}
