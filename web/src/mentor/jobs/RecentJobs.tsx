import type { VNode } from "preact";
import type { Job } from "../../../../client/schema.ts";
import { Loaded } from "../../shared/ui/Loaded.tsx";
import { StaleNotice } from "../parts/StaleNotice.tsx";
import { useFirstFew } from "../parts/useFirstFew.tsx";
import { JobCard } from "./JobCard.tsx";
import { type Purpose, purposeOf } from "./purpose.ts";
import { useJobs } from "./queries.ts";

/** The latest jobs for some purposes, newest first. */
export function RecentJobs({ purposes }: { purposes: Purpose[] }): VNode {
  return <Jobs isWanted={(job) => purposes.includes(purposeOf(job))} />;
}

export function RunningJobs(): VNode {
  return <Jobs isWanted={({ status }) => status === "running"} />;
}

function Jobs({ isWanted }: { isWanted(job: Job): boolean }): VNode {
  const query = useJobs();
  const [jobs, more] = useFirstFew(query.data?.filter(isWanted) ?? [], { few: 3 });
  return (
    <>
      <StaleNotice of={query} />
      <Loaded from={query}>{() => jobs.map((job) => <JobCard key={job.id} job={job} />)}</Loaded>
      {more}
    </>
  );
}
