import { t } from "i18next";
import type { ComponentChildren, VNode } from "preact";
import type { Question, Spread, SpreadRow } from "../../../../client/schema.ts";
import { formatPercent, joinFacts } from "../../shared/language/format.ts";
import { AnswerDisplay } from "../../shared/questions/Answer.tsx";
import { Badge } from "../../shared/ui/Badge.tsx";
import { List } from "../../shared/ui/List.tsx";
import layout from "../../shared/ui/layout.module.css";
import { Section } from "../../shared/ui/Section.tsx";
import typography from "../../shared/ui/typography.module.css";
import { Bar } from "../parts/Bar.tsx";
import styles from "./Reports.module.css";

interface Props {
  spread: Spread;
  /** Draws what can be done about one answer, below its bar. */
  actions?(row: SpreadRow): ComponentChildren;
}

/** How learners answered a question when they first met it, with the commonest answer first. */
export function AnswerSpread({ spread, actions }: Props): VNode {
  const total = spread.answers + spread.skips;
  const figures = joinFacts(
    t("insights.learners", { count: total }),
    t("spread.mean", { mean: formatPercent(spread.meanScore) }),
  );
  return (
    <Section title={t("spread.title")}>
      <p class={typography.muted}>{total > 0 ? figures : t("spread.none")}</p>
      {total > 0 && (
        <List look="ruled">
          {spread.rows.map((row) => (
            <Share
              key={JSON.stringify([row.answer, row.score])}
              count={row.count}
              total={total}
              isRight={row.score === 1}
              label={<Given question={spread.question} row={row} />}
            >
              {actions?.(row)}
            </Share>
          ))}
          {spread.others > 0 && <Share count={spread.others} total={total} label={<em>{t("spread.others")}</em>} />}
          {spread.skips > 0 && <Share count={spread.skips} total={total} label={<em>{t("spread.skipped")}</em>} />}
        </List>
      )}
    </Section>
  );
}

function Given({ question, row }: { question: Question; row: SpreadRow }): VNode {
  const scoreNow = row.scoreNow ?? row.score;
  return (
    <div class={layout.row}>
      <AnswerDisplay question={question} answer={row.answer} />
      {row.score === 1 && <Badge tone="good">{t("spread.right")}</Badge>}
      {row.score > 0 && row.score < 1 && <Badge>{t("spread.partly", { score: formatPercent(row.score) })}</Badge>}
      {row.misconception && <Badge>{t("spread.foreseen")}</Badge>}
      {scoreNow !== row.score && <Badge tone="warn">{t("spread.scoreNow", { score: formatPercent(scoreNow) })}</Badge>}
    </div>
  );
}

interface ShareProps {
  label: ComponentChildren;
  count: number;
  total: number;
  isRight?: boolean;
  children?: ComponentChildren;
}

function Share({ label, count, total, isRight, children }: ShareProps): VNode {
  return (
    <li class={layout.tightStack}>
      <div class={layout.spread}>
        {label}
        <span class={`${styles.count} ${typography.muted}`}>{joinFacts(String(count), formatPercent(count / total))}</span>
      </div>
      <Bar total={total} done={count} muted={!isRight} />
      {children}
    </li>
  );
}
