import { t } from "i18next";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import layout from "../../shared/ui/layout.module.css";
import { useStartJob } from "../jobs/queries.ts";
import { RecentJobs } from "../jobs/RecentJobs.tsx";
import { DeadlineForm, type Extension } from "../parts/DeadlineForm.tsx";
import { GroupSelect, useDescribeReach } from "../parts/GroupSelect.tsx";
import { Page } from "../parts/Page.tsx";
import { taskTitle } from "../parts/tasks.ts";
import { formatDate } from "../parts/time.ts";
import { useConfirm } from "../parts/useConfirm.tsx";
import type { ScreenProps } from "../screens.ts";
import { describeDate } from "../term/dates.ts";

export default function DeadlinesScreen({ course }: ScreenProps): VNode {
  const confirm = useConfirm();
  const describeReach = useDescribeReach();
  const startJob = useStartJob();
  const [group, setGroup] = useState("");

  const extend = async ({ taskId, due }: Extension) => {
    const title = t("deadline.ask", { task: taskTitle(course, taskId), day: formatDate(due) });
    const effects = [await describeReach(group), t("deadline.effect")];
    if (!(await confirm({ title, effects, action: t("deadline.extend") }))) return;
    await startJob({ kind: "event", group: group || undefined, event: { type: "DEADLINE_EXTENDED", taskId, data: { due } } });
  };
  const present = (taskId: string) => {
    const due = course.tasks?.find(({ id }) => id === taskId)?.due ?? "";
    return <p>{t("deadline.inCourse", { date: describeDate(due) })}</p>;
  };

  return (
    <Page title={t("mentorTab.deadlines")} about={t("about.deadlines")}>
      <div class={layout.card}>
        <DeadlineForm course={course} onExtend={extend} present={present}>
          <GroupSelect value={group} onInput={setGroup} />
        </DeadlineForm>
      </div>
      <RecentJobs purposes={["extend"]} />
    </Page>
  );
}
