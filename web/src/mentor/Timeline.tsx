import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Course, Decision, Evidence } from "../../../client/schema.ts";
import { percent, when } from "../shared/i18n.ts";
import { Inline } from "../shared/Markdown.tsx";
import { indicatorsOf } from "./course.ts";
import { t } from "./words.ts";

const STEP = 20;

interface Props {
  course: Course;
  decisions: Decision[];
  evidence: Evidence[];
  linkTo(evaluationId: string): string;
}

export function Timeline({ course, decisions, evidence, linkTo }: Props): VNode {
  const [shown, setShown] = useState(STEP);
  const titles = indicatorsOf(course);
  const pieces = new Map(evidence.map((piece) => [piece.id, piece]));
  return (
    <section class="card stack tight">
      <h2>{t("timeline")}</h2>
      <ol class="plain ruled">
        {decisions
          .slice(-shown)
          .toReversed()
          .map((decision) => (
            <li key={decision.id}>
              <p class="muted">{when(decision.at)}</p>
              {decision.indicators?.map(({ indicator, levelFrom, levelTo, evidence: ids }) => {
                const title = titles.get(indicator) ?? indicator;
                const behind = ids.flatMap((id) => pieces.get(id) ?? []);
                const text = levelFrom === levelTo ? t("evidenceOn", title) : t("levelMoved", title, levelFrom, levelTo);
                const work = behind[0]?.evaluationId;
                return (
                  <p key={indicator}>
                    {work ? <a href={linkTo(work)}>{text}</a> : text}{" "}
                    <span class="muted">{behind.map(({ score }) => percent(score)).join(", ")}</span>
                  </p>
                );
              })}
              {decision.misconceptions?.map(({ id, to }) => (
                <p key={id + to}>
                  <span class="badge warn">{t("misconception")}</span> {id} → {to ?? "–"}
                </p>
              ))}
              {decision.action && (
                <p>
                  <code>{decision.winner?.taskId ?? decision.action.type}</code> <Inline text={decision.action.rationale} />
                </p>
              )}
              {decision.nudge && (
                <p>
                  <span class="badge warn">{t(decision.nudge.rung)}</span> <code>{decision.nudge.taskId}</code>
                </p>
              )}
            </li>
          ))}
      </ol>
      {decisions.length > shown && (
        <button type="button" onClick={() => setShown(shown + STEP)}>
          {t("more")}
        </button>
      )}
    </section>
  );
}
