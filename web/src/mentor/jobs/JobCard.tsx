import { t } from "i18next";
import type { VNode } from "preact";
import type { Job, JobItem, JobOutcome } from "../../../../client/schema.ts";
import { useApi } from "../../shared/api/context.ts";
import { describeRefusal } from "../../shared/forms/problems.ts";
import { formatTime, joinFacts } from "../../shared/language/format.ts";
import { Badge } from "../../shared/ui/Badge.tsx";
import { Button } from "../../shared/ui/Button.tsx";
import { downloadSheet } from "../../shared/ui/download.ts";
import { List } from "../../shared/ui/List.tsx";
import { Loaded } from "../../shared/ui/Loaded.tsx";
import layout from "../../shared/ui/layout.module.css";
import { Notice } from "../../shared/ui/Notice.tsx";
import typography from "../../shared/ui/typography.module.css";
import { ActionButton } from "../parts/ActionButton.tsx";
import { Folded } from "../parts/Folded.tsx";
import { nameField } from "../parts/profileFields.ts";
import styles from "../parts/progress.module.css";
import { useConfirm } from "../parts/useConfirm.tsx";
import { useStaffName } from "../parts/useStaffName.ts";
import { purposeOf } from "./purpose.ts";
import { cardId, useJobItems, useRefreshJobs } from "./queries.ts";

const TONES = { running: "neutral", done: "good", stopped: "warn" } as const;
const ENROL_COUNTS = ["created", "changed", "unchanged", "mailed"] as const;

/** How far a job has come, and for whom it failed. */
export function JobCard({ job }: { job: Job }): VNode {
  const staffName = useStaffName();
  const title = joinFacts(t(`jobPurpose.${purposeOf(job)}`), job.group, job.dryRun && t("job.trial"));
  const late = job.counts.dueBeforeStart ?? 0;
  const isEnrolment = job.kind === "enrol";
  return (
    <section class={layout.tightCardStack} aria-label={title} id={cardId(job)} tabIndex={-1}>
      <div class={layout.wrappingSpread}>
        <h2>{title}</h2>
        <Badge tone={job.failed > 0 ? "warn" : TONES[job.status]}>{t(`jobStatus.${job.status}`)}</Badge>
      </div>
      <p class={typography.muted}>{joinFacts(staffName(job.by), formatTime(job.createdAt))}</p>
      {job.status === "running" && <progress class={styles.bar} aria-label={title} value={job.done} max={job.total} />}
      <p role="status">{describeCounts(job)}</p>
      {job.dryRun && <p class={typography.muted}>{t("job.nothingChanged")}</p>}
      {late > 0 && <Notice tone="warn">{t("job.dueBeforeStart", { number: late })}</Notice>}
      {job.failed > 0 && <Items job={job} outcome="failed" />}
      {isEnrolment && Boolean(job.counts.changed) && (
        <Folded title={t("job.whoChanged")}>
          <Items job={job} outcome="changed" />
        </Folded>
      )}
      {job.status === "running" && <Stop job={job} />}
      {job.status !== "running" && isEnrolment && !job.dryRun && job.done > job.failed && <Links job={job} />}
    </section>
  );
}

function describeCounts({ kind, done, failed, total, counts }: Job): string {
  const named = kind === "enrol" ? ENROL_COUNTS.filter((name) => counts[name]) : [];
  return joinFacts(
    t("job.progress", { done: done - failed, total }),
    ...named.map((name) => t(`jobCount.${name}`, { number: counts[name] ?? 0 })),
    failed > 0 && t("jobCount.failed", { number: failed }),
  );
}

function Items({ job, outcome }: { job: Job; outcome: JobOutcome }): VNode {
  const query = useJobItems(job, outcome);
  return (
    <>
      <Loaded from={query}>
        {(items) => (
          <List look="bullets">
            {items.map((item, index) => (
              <li key={index}>
                <strong>{nameItem(item)}</strong>: {describeItem(item)}
              </li>
            ))}
          </List>
        )}
      </Loaded>
      {query.hasNextPage && <Button onClick={() => query.fetchNextPage()}>{t("page.more")}</Button>}
    </>
  );
}

/** A refused row goes by its id, since the name is that of whoever holds the id, who may be someone else. */
function nameItem({ line, learnerId, name, outcome }: JobItem): string {
  if (!line) return name || learnerId;
  return joinFacts(t("roster.line", { line }), (outcome !== "failed" && name) || learnerId);
}

function describeItem({ code, detail = "", result }: JobItem): string {
  if (code) return describeRefusal({ code, detail });
  return (result?.changed ?? []).map(nameField).join(", ");
}

function Stop({ job }: { job: Job }): VNode {
  const api = useApi();
  const confirm = useConfirm();
  const refreshJobs = useRefreshJobs();
  const stop = async () => {
    if (!(await confirm({ title: t("job.askStop"), effects: [t("job.stopEffect")], action: t("job.stop") }))) return;
    await api.call("delete", "/jobs/{id}", { id: job.id });
    await refreshJobs();
  };
  return (
    <>
      <p class={typography.muted}>{t("job.goesOn")}</p>
      <ActionButton onClick={stop}>{t("job.stop")}</ActionButton>
    </>
  );
}

function Links({ job }: { job: Job }): VNode {
  const api = useApi();
  const save = async () =>
    downloadSheet(`${api.session.course}-links.csv`, await api.get("/jobs/{id}/links.csv", { id: job.id }));
  return (
    <>
      <ActionButton onClick={save}>{t("job.links")}</ActionButton>
      <p class={typography.muted}>{t("job.linksCare")}</p>
    </>
  );
}
