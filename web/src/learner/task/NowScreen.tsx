import { t } from "i18next";
import type { VNode } from "preact";
import { href } from "../../shared/frame/route.ts";
import layout from "../../shared/ui/layout.module.css";
import { Markdown } from "../../shared/ui/Markdown.tsx";
import type { ScreenProps } from "../screens.ts";
import { TaskView } from "./TaskView.tsx";

/** The task that the agent has assigned, or why there is none. */
export default function NowScreen({ me }: ScreenProps): VNode {
  const { task, nextAction } = me;
  if (task) return <TaskView task={task} why={nextAction.rationale} />;
  return (
    <section class={layout.cardStack}>
      <h1>{nextAction.type !== "ASSIGN_TASK" && t(`nextAction.${nextAction.type}`)}</h1>
      <Markdown text={`${nextAction.rationale} ${nextAction.expectedOutcome}`} />
      <a href={href("tasks")}>{t("tasks.browse")}</a>
    </section>
  );
}
