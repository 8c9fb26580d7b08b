import { t } from "i18next";
import type { VNode } from "preact";
import type { GradedLearner, GradedTask } from "../../../../client/schema.ts";
import { href } from "../../shared/frame/route.ts";
import { formatPercent } from "../../shared/language/format.ts";
import { byId } from "../../shared/questions/byId.ts";
import { Loaded } from "../../shared/ui/Loaded.tsx";
import typography from "../../shared/ui/typography.module.css";
import { LearnerFilters, NoLearners, useLearnerFilters } from "../cohort/LearnerFilters.tsx";
import { LearnerTable } from "../cohort/LearnerTable.tsx";
import { MoreButton } from "../parts/MoreButton.tsx";
import { useReturnTo } from "../parts/usePlace.ts";
import { DownloadButton } from "./Downloads.tsx";
import { useGradebook } from "./queries.ts";
import styles from "./Reports.module.css";

export default function GradebookScreen(): VNode {
  const { filters, bind } = useLearnerFilters();
  const gradebook = useGradebook(filters);
  const nobody = <NoLearners search={filters.q} />;
  return (
    <>
      <h1>{t("mentorTab.gradebook")}</h1>
      <p class={typography.muted}>{t("gradebook.help")}</p>
      <LearnerFilters bind={bind} />
      <DownloadButton sheet="gradebook" group={filters.group} />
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
  return (
    <tr>
      <th scope="row">
        <a {...useReturnTo(learner.learnerId)} href={href("learner", learner.learnerId)}>
          {learner.name}
        </a>
        {learner.group && <div class={typography.muted}>{learner.group}</div>}
      </th>
      {tasks.map(({ id }) => {
        const score = byId(learner.scores, id);
        return <td key={id}>{score === undefined ? "·" : <span class={styles.score}>{formatPercent(score / 100)}</span>}</td>;
      })}
    </tr>
  );
}
