import { t } from "i18next";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Job } from "../../../../client/schema.ts";
import { Button } from "../../shared/ui/Button.tsx";
import { Loaded } from "../../shared/ui/Loaded.tsx";
import { StaleNotice } from "../parts/StaleNotice.tsx";
import { JobCard } from "./JobCard.tsx";
import { type Purpose, purposeOf } from "./purpose.ts";
import { useJobs } from "./queries.ts";

const JOBS_AT_A_TIME = 3;

/** The latest jobs for some purposes, newest first. */
export function RecentJobs({ purposes }: { purposes: Purpose[] }): VNode {
  return <Jobs isWanted={(job) => purposes.includes(purposeOf(job))} />;
}

export function RunningJobs(): VNode {
  return <Jobs isWanted={({ status }) => status === "running"} />;
}

function Jobs({ isWanted }: { isWanted(job: Job): boolean }): VNode {
  const query = useJobs();
  const [count, setCount] = useState(JOBS_AT_A_TIME);
  const jobs = query.data?.filter(isWanted) ?? [];
  return (
    <>
      <StaleNotice of={query} />
      <Loaded from={query}>{() => jobs.slice(0, count).map((job) => <JobCard key={job.id} job={job} />)}</Loaded>
      {jobs.length > count && <Button onClick={() => setCount(count + JOBS_AT_A_TIME)}>{t("page.more")}</Button>}
    </>
  );
}
