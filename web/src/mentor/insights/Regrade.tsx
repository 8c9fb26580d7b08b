import { t } from "i18next";
import type { VNode } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import type { Job, JobItem, Question } from "../../../../client/schema.ts";
import { Form } from "../../shared/forms/Form.tsx";
import { Tick } from "../../shared/forms/Tick.tsx";
import { useSubmission } from "../../shared/forms/useSubmission.ts";
import { href } from "../../shared/frame/route.ts";
import { formatPercent, joinFacts } from "../../shared/language/format.ts";
import { List } from "../../shared/ui/List.tsx";
import { Loaded } from "../../shared/ui/Loaded.tsx";
import layout from "../../shared/ui/layout.module.css";
import { Section } from "../../shared/ui/Section.tsx";
import typography from "../../shared/ui/typography.module.css";
import { JobCard } from "../jobs/JobCard.tsx";
import { useJobItems, useJobs, useStartJob } from "../jobs/queries.ts";
import { ActionButton } from "../parts/ActionButton.tsx";
import { Folded } from "../parts/Folded.tsx";
import { MoreButton } from "../parts/MoreButton.tsx";
import { useConfirm } from "../parts/useConfirm.tsx";
import { PanelRow } from "./Panel.tsx";

/** New marks reach the spread of answers a few seconds after they are given. */
const SYNC_MS = 4500;
const COUNTS = ["marks", "passesGained", "passesLost", "openAttempts", "spared", "unreadable"] as const;

interface Props {
  question: Question;
  /** The course's newest version. A dry run by an earlier key says nothing of it. */
  version: number;
  onMarksChanged(): void;
}

/** Puts a question's marks right, always after a dry run. The server keeps the job, so a tab that is opened later finds it. */
export function Regrade({ question, version, onMarksChanged }: Props): VNode {
  const job = useJobs().data?.find(({ regrade }) => regrade?.questionId === question.id);
  const hasChangedMarks = job && !job.dryRun && job.status !== "running";
  useEffect(() => {
    if (!hasChangedMarks) return;
    const timer = setTimeout(() => onMarksChanged(), SYNC_MS);
    return () => clearTimeout(timer);
  }, [hasChangedMarks]);

  return (
    <>
      {job?.status !== "running" && <DryRunForm question={question} />}
      {job && <JobCard job={job} />}
      {job && job.status !== "running" && <Effects job={job} isOutdated={(job.regrade?.version ?? version) < version} />}
    </>
  );
}

function DryRunForm({ question }: { question: Question }): VNode {
  const startJob = useStartJob();
  const submission = useSubmission();
  const group = useId();
  const hasKey = question.type !== "open";
  const [credit, setCredit] = useState(!hasKey);
  const tryIt = () => startJob({ kind: "regrade", regrade: { questionId: question.id, credit }, dryRun: true });
  return (
    <Section title={t("regrade.title")}>
      <Form submission={submission} onSubmit={tryIt} action={t("regrade.try")}>
        <fieldset class={layout.tightStack} aria-label={t("regrade.title")}>
          {hasKey && (
            <Tick group={group} checked={!credit} onChange={() => setCredit(false)}>
              {t("regrade.byKey")}
            </Tick>
          )}
          <Tick group={group} checked={credit} onChange={() => setCredit(true)}>
            {t("regrade.credit")}
          </Tick>
        </fieldset>
        <p class={typography.muted}>{credit ? t("regrade.creditHelp") : t("regrade.byKeyHelp")}</p>
      </Form>
    </Section>
  );
}

function Effects({ job, isOutdated }: { job: Job; isOutdated: boolean }): VNode {
  const counts = COUNTS.filter((name) => job.counts[name]);
  const changesAnything = Boolean(job.counts.marks || job.counts.openAttempts);
  const isTried = job.dryRun && job.status === "done";
  return (
    <Section title={job.dryRun ? t("regrade.wouldDo") : t("regrade.did")}>
      <p class={typography.muted}>{job.regrade?.credit ? t("regrade.credit") : t("regrade.byKey")}</p>
      {!changesAnything && <p>{t("regrade.nothing")}</p>}
      <List look="ruled">
        {counts.map((name) => (
          <PanelRow key={name} end={job.counts[name]}>
            {t(`regradeCount.${name}`)}
          </PanelRow>
        ))}
      </List>
      {Boolean(job.counts.marks) && (
        <Folded title={t("regrade.whose")}>
          <Changes job={job} />
        </Folded>
      )}
      {isTried && isOutdated && <p>{t("regrade.outdated")}</p>}
      {isTried && !isOutdated && changesAnything && <Apply trial={job} />}
    </Section>
  );
}

function Apply({ trial: { regrade, counts } }: { trial: Job }): VNode {
  const startJob = useStartJob();
  const confirm = useConfirm();
  const apply = async () => {
    const figures = COUNTS.map((name) => Boolean(counts[name]) && `${t(`regradeCount.${name}`)}: ${counts[name]}`);
    const isSure = await confirm({
      title: t("regrade.ask"),
      effects: [...figures, t("regrade.tells")],
      action: t("regrade.apply"),
    });
    if (isSure && regrade)
      await startJob({ kind: "regrade", regrade: { questionId: regrade.questionId, credit: regrade.credit } });
  };
  return <ActionButton onClick={apply}>{t("regrade.apply")}</ActionButton>;
}

function Changes({ job }: { job: Job }): VNode {
  const query = useJobItems(job, "changed");
  return (
    <>
      <Loaded from={query}>
        {(items) => (
          <List look="ruled">
            {items.map((item) => (
              <PanelRow key={item.learnerId} end={describeChanges(item)}>
                <a href={href("learner", item.learnerId)}>{item.name || item.learnerId}</a>
              </PanelRow>
            ))}
          </List>
        )}
      </Loaded>
      <MoreButton list={query} />
    </>
  );
}

/** Says each sort of change once, however many of a learner's attempts have it. */
function describeChanges({ result }: JobItem): string {
  const changes = (result?.items ?? []).flatMap(({ from, to, passedBefore, passedAfter }) => [
    `${from === null ? "…" : formatPercent(from)} → ${formatPercent(to)}`,
    passedAfter && !passedBefore && t("regrade.gainsPass"),
    passedBefore && passedAfter === false && t("regrade.losesPass"),
  ]);
  return joinFacts(...new Set(changes));
}
