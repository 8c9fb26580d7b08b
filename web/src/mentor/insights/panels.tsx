// One panel for each kind of finding.
import { t } from "i18next";
import type { VNode } from "preact";
import type { Agreement, Course, Insights, Knowledge, TrustInsight, Verdict } from "../../../../client/schema.ts";
import { formatPercent, joinFacts } from "../../shared/language/format.ts";
import { Badge } from "../../shared/ui/Badge.tsx";
import { Button } from "../../shared/ui/Button.tsx";
import { List } from "../../shared/ui/List.tsx";
import { InlineMarkdown } from "../../shared/ui/Markdown.tsx";
import { Section } from "../../shared/ui/Section.tsx";
import typography from "../../shared/ui/typography.module.css";
import { indicatorTitle } from "../parts/indicators.ts";
import { TrustProgress } from "../parts/TrustProgress.tsx";
import { Panel, PanelRow } from "./Panel.tsx";

interface Props {
  insights: Insights;
}

export function MisconceptionsPanel({ insights, course }: Props & { course: Course }): VNode {
  return (
    <Panel title={t("insights.misconceptions")}>
      {insights.misconceptions.map(({ id, title, indicator, holding, learners }) => (
        <PanelRow key={id} end={t("insights.holding", { holding, learners })}>
          {title ?? t("insights.unnamed", { skill: indicatorTitle(course, indicator) })}
        </PanelRow>
      ))}
    </Panel>
  );
}

export function TopicsPanel({ insights }: Props): VNode {
  return (
    <Panel title={t("insights.topics")}>
      {insights.unansweredTopics.map(({ word, questions }) => (
        <PanelRow key={word} end={questions}>
          {word}
        </PanelRow>
      ))}
    </Panel>
  );
}

export function OverruledPanel({ insights }: Props): VNode {
  return (
    <Panel title={t("insights.overruled")}>
      {insights.llmMarks.map(({ taskId, marks, overruled }) => (
        <PanelRow key={taskId} end={`${overruled} / ${marks}`}>
          {taskId}
        </PanelRow>
      ))}
    </Panel>
  );
}

export function TrustPanel({ trust }: { trust: TrustInsight }): VNode {
  const describe = ({ agreed, disagreed, wanted }: Agreement) =>
    joinFacts(
      t("trust.agreed", { agreed, compared: agreed + disagreed }),
      trust.policy === "earned" && wanted && t("trust.more", { wanted }),
    );
  return (
    <Section title={t("trust.title")}>
      <p>
        <code>{trust.model}</code>
      </p>
      <TrustProgress trust={trust} />
      <List look="ruled">
        <PanelRow end={describe(trust.passing)}>{t("trust.passing")}</PanelRow>
        <PanelRow end={describe(trust.failing)}>{t("trust.failing")}</PanelRow>
      </List>
    </Section>
  );
}

export function KnowledgePanel({ knowledge, onRemove }: { knowledge: Knowledge[]; onRemove(id: string): void }): VNode {
  const removeButton = (id: string) => (
    <Button quiet onClick={() => onRemove(id)}>
      {t("insights.remove")}
    </Button>
  );
  return (
    <Panel title={t("insights.knowledge")}>
      {knowledge.map(({ id, question, answer }) => (
        <PanelRow key={id} end={removeButton(id)}>
          <span class={typography.verbatim}>
            <strong>{question}</strong>
            <br />
            {answer}
          </span>
        </PanelRow>
      ))}
    </Panel>
  );
}

export function TasksPanel({ insights }: Props): VNode {
  return (
    <Panel title={t("insights.tasks")}>
      {insights.tasks.map(({ id, title, verdict, learners }) => (
        <PanelRow key={id} end={t("insights.learners", { count: learners })}>
          <VerdictBadge verdict={verdict} /> <InlineMarkdown text={title} />
        </PanelRow>
      ))}
    </Panel>
  );
}

export function QuestionsPanel({ insights }: Props): VNode {
  return (
    <Panel title={t("insights.questions")}>
      {insights.questions.map(({ id, prompt, verdict, meanScore, answers }) => (
        <PanelRow key={id} end={t("insights.answers", { mean: formatPercent(meanScore), count: answers })}>
          <VerdictBadge verdict={verdict} /> <InlineMarkdown text={prompt} />
        </PanelRow>
      ))}
    </Panel>
  );
}

function VerdictBadge({ verdict }: { verdict: Verdict }): VNode {
  return <Badge tone={verdict === "too-easy" ? "good" : "warn"}>{t(`verdict.${verdict}`)}</Badge>;
}
