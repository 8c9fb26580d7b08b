import { t } from "i18next";
import type { VNode } from "preact";
import type { GradedLearner, GradedTask } from "../../../../client/schema.ts";
import { Field } from "../../shared/forms/Field.tsx";
import { href } from "../../shared/frame/route.ts";
import { formatPercent } from "../../shared/language/format.ts";
import { Empty } from "../../shared/ui/Empty.tsx";
import { Loaded } from "../../shared/ui/Loaded.tsx";
import typography from "../../shared/ui/typography.module.css";
import cohort from "../cohort/CohortScreen.module.css";
import { LearnerTable } from "../cohort/LearnerTable.tsx";
import { GroupSelect } from "../parts/GroupSelect.tsx";
import { MoreButton } from "../parts/MoreButton.tsx";
import { useFilters, useReturnTo } from "../parts/usePlace.ts";
import { useSettled } from "../parts/useSettled.ts";
import { DownloadButton } from "./Downloads.tsx";
import { useGradebook } from "./queries.ts";
import styles from "./Reports.module.css";

export default function GradebookScreen(): VNode {
  const { values, bind } = useFilters({ q: "", group: "" });
  const q = useSettled(values.q.trim());
  const gradebook = useGradebook({ group: values.group, q });
  const nobody = <Empty announce="status">{q ? t("cohort.noMatch") : t("cohort.empty")}</Empty>;
  return (
    <>
      <h1>{t("mentorTab.gradebook")}</h1>
      <p class={typography.muted}>{t("gradebook.help")}</p>
      <div class={cohort.filters}>
        <Field label={t("cohort.search")} {...bind("q")} />
        <GroupSelect {...bind("group")} />
      </div>
      <DownloadButton sheet="gradebook" group={values.group} />
      <Loaded from={gradebook}>
        {(rows) => (rows[0] ? <Scores tasks={rows[0].tasks} learners={rows.map(({ learner }) => learner)} /> : nobody)}
      </Loaded>
      <MoreButton list={gradebook} />
    </>
  );
}

function Scores({ tasks, learners }: { tasks: GradedTask[]; learners: GradedLearner[] }): VNode {
  return (
    <LearnerTable columns={tasks}>
      {learners.map((learner) => (
        <Row key={learner.learnerId} learner={learner} tasks={tasks} />
      ))}
    </LearnerTable>
  );
}

function Row({ learner, tasks }: { learner: GradedLearner; tasks: GradedTask[] }): VNode {
  // A task's id may be a word such as "constructor", which every plain object has.
  const scores = new Map(Object.entries(learner.scores));
  return (
    <tr>
      <th scope="row">
        <a {...useReturnTo(learner.learnerId)} href={href("learner", learner.learnerId)}>
          {learner.name}
        </a>
        {learner.group && <div class={typography.muted}>{learner.group}</div>}
      </th>
      {tasks.map(({ id }) => {
        const score = scores.get(id);
        return <td key={id}>{score === undefined ? "·" : <span class={styles.score}>{formatPercent(score / 100)}</span>}</td>;
      })}
    </tr>
  );
}
