import { t } from "i18next";
import type { VNode } from "preact";
import type { Course, Evaluation, Evidence, Indicator, Level, Model } from "../../../../client/schema.ts";
import { formatPercent, joinFacts } from "../language/format.ts";
import { byId } from "../questions/byId.ts";
import { InlineMarkdown } from "../ui/Markdown.tsx";
import { Section } from "../ui/Section.tsx";
import typography from "../ui/typography.module.css";
import { EvidenceList } from "./EvidenceList.tsx";
import styles from "./SkillMap.module.css";

const NOT_SHOWN_YET = { level: 0, confidence: 0, trend: "steady" } as const;
const LEVELS = [1, 2, 3, 4];

interface SkillProps {
  model: Model;
  evidence: Evidence[];
  /** The work that the evidence came from, by which each piece is named. */
  results?: Evaluation[];
  /** Returns the address of the work that a piece of evidence came from. */
  linkTo(evaluationId: string): string;
}

/** Every skill of a course, with the learner's level in it and the evidence for that. */
export function SkillMap({ course, ...props }: SkillProps & { course: Course }): VNode {
  return (
    <>
      {course.competencies.map((competency) => (
        <Section key={competency.id} title={<InlineMarkdown text={competency.title} />}>
          {competency.indicators.map((indicator) => (
            <Skill key={indicator.id} indicator={indicator} {...props} />
          ))}
        </Section>
      ))}
    </>
  );
}

function Skill({ indicator, model, evidence, results, linkTo }: SkillProps & { indicator: Indicator }): VNode {
  const { level, confidence, trend } = byId(model.indicators, indicator.id) ?? NOT_SHOWN_YET;
  const target = model.gaps.find((gap) => gap.indicator === indicator.id)?.target;
  const facts = joinFacts(
    t("skills.confidence", { percent: formatPercent(confidence) }),
    t(`trend.${trend}`),
    target && t("skills.target", { level: target }),
  );
  return (
    <details class={styles.skill}>
      <summary>
        <InlineMarkdown text={indicator.title} />
        <LevelMeter level={level} />
      </summary>
      <p class={typography.muted}>{facts}</p>
      <EvidenceList indicatorId={indicator.id} evidence={evidence} results={results} linkTo={linkTo} />
    </details>
  );
}

function LevelMeter({ level }: { level: Level }): VNode {
  return (
    <span class={styles.meter}>
      <span class={typography.muted}>{t(`level.${level}`)}</span>
      {LEVELS.map((step) => (
        <i key={step} class={step <= level ? styles.reachedStep : styles.step} />
      ))}
    </span>
  );
}
