// One panel for each kind of finding.
import { t } from "i18next";
import type { VNode } from "preact";
import type { Agreement, Course, Insights, MisconceptionInsight, TrustInsight, Verdict } from "../../../../client/schema.ts";
import { href } from "../../shared/frame/route.ts";
import { joinFacts } from "../../shared/language/format.ts";
import { Badge } from "../../shared/ui/Badge.tsx";
import { List } from "../../shared/ui/List.tsx";
import { InlineMarkdown } from "../../shared/ui/Markdown.tsx";
import { Section } from "../../shared/ui/Section.tsx";
import { indicatorTitle } from "../parts/indicators.ts";
import { TrustProgress } from "../parts/TrustProgress.tsx";
import { taskTitle } from "../parts/tasks.ts";
import { useFirstFew } from "../parts/useFirstFew.tsx";
import { Panel, PanelRow } from "./Panel.tsx";

interface Props {
  insights: Insights;
}

export function misconceptionTitle(course: Course, { title, indicator }: MisconceptionInsight): string {
  return title ?? t("insights.unnamed", { skill: indicatorTitle(course, indicator) });
}

export function MisconceptionsPanel({ insights, course }: Props & { course: Course }): VNode {
  const [shown, more] = useFirstFew(insights.misconceptions.toSorted((a, b) => b.holding - a.holding));
  return (
    <Panel title={t("insights.misconceptions")} footer={more}>
      {shown.map((each) => (
        <PanelRow key={each.id} end={t("insights.holding", { holding: each.holding, learners: each.learners })}>
          <a href={href("misconception", each.id)}>{misconceptionTitle(course, each)}</a>
        </PanelRow>
      ))}
    </Panel>
  );
}

/** Tells of what could not be sent to other systems, if there is any. */
export function UndeliveredPanel({ insights }: Props): VNode | null {
  const counts = [
    [t("insights.undeliveredMail"), insights.undeliveredMail],
    [t("insights.undeliveredWebhooks"), insights.undeliveredWebhooks],
    [t("insights.undeliveredXapi"), insights.undeliveredXapiBatches],
  ] as const;
  const rows = counts.filter(([, count]) => count);
  if (rows.length === 0) return null;
  return (
    <Panel title={t("insights.undelivered")}>
      {rows.map(([what, count]) => (
        <PanelRow key={what} end={count}>
          {what}
        </PanelRow>
      ))}
    </Panel>
  );
}

export function OverruledPanel({ insights, course }: Props & { course: Course }): VNode {
  return (
    <Panel title={t("insights.overruled")}>
      {insights.llmMarks.map(({ taskId, marks, overruled }) => (
        <PanelRow key={taskId} end={`${overruled} / ${marks}`}>
          {taskTitle(course, taskId)}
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

export function TasksPanel({ insights }: Props): VNode {
  const [shown, more] = useFirstFew(insights.tasks.toSorted((a, b) => b.learners - a.learners));
  return (
    <Panel title={t("insights.tasks")} footer={more}>
      {shown.map(({ id, title, verdict, learners }) => (
        <PanelRow key={`${id} ${verdict}`} end={t("insights.learners", { count: learners })}>
          <VerdictBadge verdict={verdict} /> <InlineMarkdown text={title} />
        </PanelRow>
      ))}
    </Panel>
  );
}

export function VerdictBadge({ verdict }: { verdict: Verdict }): VNode {
  return <Badge tone={verdict === "too-easy" ? "good" : "warn"}>{t(`verdict.${verdict}`)}</Badge>;
}
