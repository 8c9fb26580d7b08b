import type { VNode } from "preact";
import type { Course, Evidence, Model } from "../../../client/schema.ts";
import { percent, when } from "./i18n.ts";
import { Inline } from "./Markdown.tsx";
import { t } from "./words.ts";

interface Props {
  course: Course;
  model: Model;
  evidence: Evidence[];
  /** Leads from a piece of evidence to the answers behind it. */
  linkTo(evaluationId: string): string;
}

export function SkillMap({ course, model, evidence, linkTo }: Props): VNode {
  const superseded = new Set(evidence.map((piece) => piece.supersedes));
  return (
    <>
      {course.competencies.map((competency) => (
        <section key={competency.id} class="card stack tight">
          <h2>
            <Inline text={competency.title} />
          </h2>
          {competency.indicators.map(({ id, title }) => {
            const { level, confidence, trend } = model.indicators[id] ?? { level: 0, confidence: 0, trend: "steady" };
            const target = model.gaps.find((gap) => gap.indicator === id)?.target;
            const pieces = evidence.filter((piece) => piece.indicator === id).toReversed();
            return (
              <details key={id} class="skill">
                <summary>
                  <Inline text={title} />
                  <span class="level">
                    <span class="muted">{t(`level${level}`)}</span>
                    {[1, 2, 3, 4].map((step) => (
                      <i key={step} class={step <= level ? "reached" : ""} />
                    ))}
                  </span>
                </summary>
                <p class="muted">
                  {[t("confidence", percent(confidence)), t(trend), target && t("target", target)].filter(Boolean).join(" · ")}
                </p>
                {pieces.length === 0 && <p class="muted">{t("noEvidence")}</p>}
                <ul class="plain">
                  {pieces.map((piece) => (
                    <li key={piece.id}>
                      {piece.evaluationId ? <a href={linkTo(piece.evaluationId)}>{t(piece.kind)}</a> : t(piece.kind)}{" "}
                      {piece.kind !== "reflection" && percent(piece.score)} <span class="typed">{piece.note}</span>{" "}
                      <span class="muted">
                        {[when(piece.at), !piece.independent && t("dependent"), superseded.has(piece.id) && t("superseded")]
                          .filter(Boolean)
                          .join(" · ")}
                      </span>
                    </li>
                  ))}
                </ul>
              </details>
            );
          })}
        </section>
      ))}
    </>
  );
}
