import { t } from "i18next";
import type { VNode } from "preact";
import type { Course, Decision, Evidence, IndicatorChange, Model } from "../../../../client/schema.ts";
import { formatPercent, formatTime } from "../../shared/language/format.ts";
import { flatText } from "../../shared/markdown/parse.ts";
import { Badge } from "../../shared/ui/Badge.tsx";
import { List } from "../../shared/ui/List.tsx";
import { InlineMarkdown } from "../../shared/ui/Markdown.tsx";
import { Section } from "../../shared/ui/Section.tsx";
import typography from "../../shared/ui/typography.module.css";
import { indicatorTitle } from "../parts/indicators.ts";
import { taskTitle } from "../parts/tasks.ts";
import { useFirstFew } from "../parts/useFirstFew.tsx";

interface Props {
  course: Course;
  model: Model;
  decisions: Decision[];
  evidence: Evidence[];
  linkTo(evaluationId: string): string;
}

/** What an entry needs to name its skills and to lead to the work behind them. */
interface Sources extends Pick<Props, "course" | "model" | "linkTo"> {
  evidenceById: Map<string, Evidence>;
}

/** What the agent decided about a learner, newest first. */
export function Timeline({ course, model, decisions, evidence, linkTo }: Props): VNode {
  const [shown, more] = useFirstFew(decisions.toReversed(), { few: 20 });
  const evidenceById = new Map(evidence.map((piece) => [piece.id, piece]));
  return (
    <Section title={t("timeline.title")}>
      <List look="ruled" ordered>
        {shown.map((decision) => (
          <Entry key={decision.id} decision={decision} sources={{ course, model, evidenceById, linkTo }} />
        ))}
      </List>
      {more}
    </Section>
  );
}

function Entry({ decision, sources }: { decision: Decision; sources: Sources }): VNode {
  const { action, winner, nudge } = decision;
  const titleOf = (taskId: string | undefined) => taskId && <strong>{taskTitle(sources.course, taskId)}</strong>;
  const misconceptionTitle = (id: string) => flatText(sources.model.misconceptions.find((held) => held.id === id)?.title ?? id);
  return (
    <li>
      <p class={typography.muted}>{formatTime(decision.at)}</p>
      {decision.kind === "retake" && <p>{t("retake.began")}</p>}
      {decision.indicators?.map((change) => (
        <SkillChange key={change.indicator} change={change} sources={sources} />
      ))}
      {decision.misconceptions?.map(({ id, to }) => (
        <p key={id + to}>
          <Badge tone="warn">{t("timeline.misconception")}</Badge> {misconceptionTitle(id)} →{" "}
          {t(`misconceptionStatus.${to ?? "DISMISSED"}`)}
        </p>
      ))}
      {action && (
        <p>
          {titleOf(winner?.taskId)} <InlineMarkdown text={action.rationale} />
        </p>
      )}
      {nudge && (
        <p>
          <Badge tone="warn">{t(`nudge.${nudge.rung}`)}</Badge> {titleOf(nudge.taskId)}
        </p>
      )}
    </li>
  );
}

function SkillChange({ change, sources }: { change: IndicatorChange; sources: Sources }): VNode {
  const { levelFrom: from, levelTo: to } = change;
  const skill = indicatorTitle(sources.course, change.indicator);
  const text = from === to ? t("timeline.evidenceOn", { skill }) : t("timeline.levelMoved", { skill, from, to });
  const pieces = change.evidence.flatMap((id) => sources.evidenceById.get(id) ?? []);
  const evaluationId = pieces[0]?.evaluationId;
  return (
    <p>
      {evaluationId ? <a href={sources.linkTo(evaluationId)}>{text}</a> : text}{" "}
      <span class={typography.muted}>{pieces.map(({ score }) => formatPercent(score)).join(", ")}</span>
    </p>
  );
}
