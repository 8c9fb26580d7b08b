import { t } from "i18next";
import type { VNode } from "preact";
import { useApi } from "../../shared/api/context.ts";
import { describeProblem } from "../../shared/forms/problems.ts";
import { useSubmission } from "../../shared/forms/useSubmission.ts";
import { Loaded } from "../../shared/ui/Loaded.tsx";
import layout from "../../shared/ui/layout.module.css";
import { Notice } from "../../shared/ui/Notice.tsx";
import { Columns } from "../parts/Columns.tsx";
import { useInsights } from "../queries.ts";
import type { ScreenProps } from "../screens.ts";
import { CalibrationPanel } from "./CalibrationPanel.tsx";
import {
  KnowledgePanel,
  MisconceptionsPanel,
  OverruledPanel,
  QuestionsPanel,
  TasksPanel,
  TopicsPanel,
  TrustPanel,
} from "./panels.tsx";

export default function InsightsScreen({ course }: ScreenProps): VNode {
  const api = useApi();
  const query = useInsights();
  const { run, problem } = useSubmission();
  const removeKnowledge = async (id: string) => {
    await api.call("delete", "/knowledge/{id}", { id });
    query.refetch();
  };
  return (
    <Loaded from={query}>
      {({ insights, knowledge }) => (
        <>
          <h1>{t("mentorTab.insights")}</h1>
          {problem && (
            <Notice tone="bad" announce="alert">
              {describeProblem(problem)}
            </Notice>
          )}
          <Columns>
            <div class={layout.stack}>
              <MisconceptionsPanel insights={insights} course={course} />
              <TopicsPanel insights={insights} />
              <OverruledPanel insights={insights} />
              <KnowledgePanel knowledge={knowledge} onRemove={(id) => run(() => removeKnowledge(id))} />
            </div>
            <div class={layout.stack}>
              {insights.llmTrust && <TrustPanel trust={insights.llmTrust} />}
              <TasksPanel insights={insights} />
              <QuestionsPanel insights={insights} />
              <CalibrationPanel calibration={insights.calibration} />
            </div>
          </Columns>
        </>
      )}
    </Loaded>
  );
}
