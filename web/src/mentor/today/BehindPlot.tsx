import { t } from "i18next";
import type { VNode } from "preact";
import type { Behind, Overview } from "../../../../client/schema.ts";
import { href } from "../../shared/frame/route.ts";
import { formatAgo, joinFacts } from "../../shared/language/format.ts";
import { Badge } from "../../shared/ui/Badge.tsx";
import { List } from "../../shared/ui/List.tsx";
import layout from "../../shared/ui/layout.module.css";
import { Section } from "../../shared/ui/Section.tsx";
import typography from "../../shared/ui/typography.module.css";
import { Bar } from "../parts/Bar.tsx";
import { useReturnTo } from "../parts/usePlace.ts";

const DAY_MS = 24 * 60 * 60 * 1000;

/** Those who are furthest behind, each with how far they have come beside how far half the class has. */
export function BehindPlot({ overview: { behind, behindCount, units, learners } }: { overview: Overview }): VNode {
  const median = units.filter(({ done }) => 2 * done >= learners.total - learners.withdrawn).length;
  return (
    <Section title={t("today.behind")}>
      <p class={typography.muted}>{behind.length > 0 ? t("today.median", { number: median }) : t("today.nobodyBehind")}</p>
      <List look="ruled" ordered>
        {behind.map((learner) => (
          <Row key={learner.learnerId} learner={learner} total={units.length} median={median} />
        ))}
      </List>
      {behindCount > behind.length && (
        <p class={typography.muted}>{t("today.moreBehind", { number: behindCount - behind.length })}</p>
      )}
    </Section>
  );
}

function Row({ learner, total, median }: { learner: Behind; total: number; median: number }): VNode {
  const { learnerId, name, group, unitsDone: done, lastActiveAt, why } = learner;
  // The time is kept only to the hour, so a recent one would mislead.
  const isLongAgo = lastActiveAt && Date.now() - Date.parse(lastActiveAt) > DAY_MS;
  const lastActive = isLongAgo && t("today.lastActive", { ago: formatAgo(lastActiveAt) });
  return (
    <li class={layout.tightStack}>
      <div class={layout.row}>
        <a {...useReturnTo(learnerId)} href={href("learner", learnerId)}>
          {name}
        </a>
        {why.map((reason) => (
          <Badge key={reason} tone="warn">
            {t(`behind.${reason}`)}
          </Badge>
        ))}
      </div>
      <Bar total={total} done={done} mark={median} />
      <p class={typography.muted}>{joinFacts(t("path.done", { done, total }), group, lastActive)}</p>
    </li>
  );
}
