import { t } from "i18next";
import type { VNode } from "preact";
import type { Learner } from "../../../../client/schema.ts";
import { href } from "../../shared/frame/route.ts";
import layout from "../../shared/ui/layout.module.css";
import { InlineMarkdown, Markdown } from "../../shared/ui/Markdown.tsx";
import { usePath } from "../queries.ts";
import type { ScreenProps } from "../screens.ts";
import { describePlace } from "../tasks/path.ts";
import styles from "./NowScreen.module.css";
import { TaskView } from "./TaskView.tsx";

/** The task that the agent has assigned, or why there is none. */
export default function NowScreen({ me }: ScreenProps): VNode {
  const { task, nextAction } = me;
  // A learner who is withdrawn keeps the task that they had, and cannot hand it in.
  if (task && me.status !== "withdrawn") {
    return (
      <>
        <Place />
        <TaskView task={task} why={nextAction.rationale} />
      </>
    );
  }
  return (
    <section class={layout.cardStack}>
      <h1>{headingOf(me)}</h1>
      {task ? <p>{t("nextAction.canReturn")}</p> : <Markdown text={`${nextAction.rationale} ${nextAction.expectedOutcome}`} />}
      <a href={href("tasks")}>{t("tasks.browse")}</a>
    </section>
  );
}

/** Says which unit the learner is in, and leads to them all. */
function Place(): VNode {
  const path = usePath().data;
  return (
    <a class={styles.place} href={href("tasks")}>
      <InlineMarkdown text={(path && describePlace(path)) ?? t("path.whole")} />
    </a>
  );
}

function headingOf({ nextAction: { type }, status, awaitingGrade }: Learner): string {
  if (status === "withdrawn" && type !== "DONE") return t("nextAction.withdrawn");
  if (type === "ASSIGN_TASK") return "";
  if (type === "WAIT" && awaitingGrade) return t("nextAction.marking");
  return t(`nextAction.${type}`);
}
