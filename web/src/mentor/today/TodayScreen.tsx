import { t } from "i18next";
import type { VNode } from "preact";
import type { Headcount, Overview } from "../../../../client/schema.ts";
import { href } from "../../shared/frame/route.ts";
import { formatAgo, joinFacts } from "../../shared/language/format.ts";
import { Badge } from "../../shared/ui/Badge.tsx";
import { ButtonLink } from "../../shared/ui/Button.tsx";
import { Empty } from "../../shared/ui/Empty.tsx";
import { List } from "../../shared/ui/List.tsx";
import { Loaded } from "../../shared/ui/Loaded.tsx";
import layout from "../../shared/ui/layout.module.css";
import { Notice } from "../../shared/ui/Notice.tsx";
import { Section } from "../../shared/ui/Section.tsx";
import typography from "../../shared/ui/typography.module.css";
import { RunningJobs } from "../jobs/RecentJobs.tsx";
import { GradesNotice } from "../lti/GradesNotice.tsx";
import { Columns } from "../parts/Columns.tsx";
import { GroupSelect } from "../parts/GroupSelect.tsx";
import links from "../parts/links.module.css";
import { StaleNotice } from "../parts/StaleNotice.tsx";
import { useIsOwner } from "../parts/useIsOwner.ts";
import { useFilters, withPlace } from "../parts/usePlace.ts";
import { useOverview } from "../queries.ts";
import { BehindPlot } from "./BehindPlot.tsx";
import { UnitsPlot } from "./UnitsPlot.tsx";

const STANDINGS = ["active", "notStarted", "paused", "finished", "withdrawn"] as const;

/** What needs this teacher now, and how the class is getting on. */
export default function TodayScreen(): VNode {
  const { values, bind } = useFilters({ group: "" });
  const query = useOverview(values.group);
  return (
    <>
      <div class={layout.wrappingSpread}>
        <h1>{t("mentorTab.today")}</h1>
        <GroupSelect {...bind("group")} />
      </div>
      <StaleNotice of={query} />
      <GradesNotice />
      <Loaded from={query}>{(overview) => (overview.learners.total > 0 ? <Class overview={overview} /> : <Nobody />)}</Loaded>
      <RunningJobs />
    </>
  );
}

function Nobody(): VNode {
  return (
    <>
      <Empty>{t("cohort.empty")}</Empty>
      {useIsOwner() && (
        <p>
          <ButtonLink href={href("enrol")}>{t("mentorTab.enrol")}</ButtonLink>
        </p>
      )}
    </>
  );
}

function Class({ overview }: { overview: Overview }): VNode {
  return (
    <Columns>
      <div class={layout.stack}>
        <Waiting overview={overview} />
        <BehindPlot overview={overview} />
      </div>
      <Section title={t("today.progress")}>
        <p class={typography.muted}>{describeHeadcount(overview.learners)}</p>
        <UnitsPlot overview={overview} />
      </Section>
    </Columns>
  );
}

function Waiting({ overview: { tickets, learners } }: { overview: Overview }): VNode {
  const oldestFirst = tickets.filter(({ count }) => count > 0).sort((a, b) => a.oldestAt.localeCompare(b.oldestAt));
  return (
    <Section title={t("today.waiting")}>
      {oldestFirst.length === 0 && <p class={typography.muted}>{t("today.nothing")}</p>}
      <List look="spaced">
        {oldestFirst.map(({ kind, count, more, oldestAt }) => (
          <li key={kind}>
            <a class={links.card} href={withPlace(href("inbox"), { kind, at: "" })}>
              <span class={layout.spread}>
                <strong>{t(`waiting.${kind}`)}</strong>
                <Badge tone="warn">{more ? `${count}+` : count}</Badge>
              </span>
              <span class={typography.muted}>{t("today.oldest", { ago: formatAgo(oldestAt) })}</span>
            </a>
          </li>
        ))}
      </List>
      {learners.mailRefused > 0 && <Notice tone="warn">{t("today.mailRefused", { number: learners.mailRefused })}</Notice>}
    </Section>
  );
}

function describeHeadcount(learners: Headcount): string {
  const counts = STANDINGS.map((standing) => learners[standing] && t(`headcount.${standing}`, { number: learners[standing] }));
  return joinFacts(t("insights.learners", { count: learners.total }), ...counts);
}
