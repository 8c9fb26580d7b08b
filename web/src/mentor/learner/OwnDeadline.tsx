import { t } from "i18next";
import type { VNode } from "preact";
import type { Course } from "../../../../client/schema.ts";
import { useApi } from "../../shared/api/context.ts";
import { formatTime } from "../../shared/language/format.ts";
import { DeadlineForm, type Extension } from "../parts/DeadlineForm.tsx";
import { useTask } from "../queries.ts";

/** Extends a deadline for one learner. */
export function OwnDeadline({ learner, course }: { learner: string; course: Course }): VNode {
  const api = useApi();
  const extend = async ({ taskId, due }: Extension) => {
    await api.send({ type: "DEADLINE_EXTENDED", taskId, data: { due } }, { learner });
  };
  return <DeadlineForm course={course} onExtend={extend} present={(taskId) => <Present learner={learner} taskId={taskId} />} />;
}

function Present({ learner, taskId }: { learner: string; taskId: string }): VNode {
  const { due, extended } = useTask(learner, taskId).data ?? {};
  const time = due && formatTime(due);
  return <p role="status">{time && (extended ? t("deadline.extended", { time }) : t("deadline.present", { time }))}</p>;
}
