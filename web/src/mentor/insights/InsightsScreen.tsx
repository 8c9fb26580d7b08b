import { t } from "i18next";
import type { VNode } from "preact";
import { Loaded } from "../../shared/ui/Loaded.tsx";
import layout from "../../shared/ui/layout.module.css";
import { UnansweredPanel } from "../knowledge/UnansweredPanel.tsx";
import { Columns } from "../parts/Columns.tsx";
import type { ScreenProps } from "../screens.ts";
import { CalibrationPanel } from "./CalibrationPanel.tsx";
import { DownloadsPanel } from "./Downloads.tsx";
import { MisconceptionsPanel, OverruledPanel, TasksPanel, TrustPanel, UndeliveredPanel } from "./panels.tsx";
import { QuestionsPanel } from "./QuestionsPanel.tsx";
import { useInsights } from "./queries.ts";

export default function InsightsScreen({ course }: ScreenProps): VNode {
  return (
    <Loaded from={useInsights()}>
      {(insights) => (
        <>
          <h1>{t("mentorTab.insights")}</h1>
          <Columns>
            <div class={layout.stack}>
              <QuestionsPanel questions={insights.questions} />
              <MisconceptionsPanel insights={insights} course={course} />
              <UnansweredPanel />
              <TasksPanel insights={insights} />
            </div>
            <div class={layout.stack}>
              <UndeliveredPanel insights={insights} />
              {insights.llmTrust && <TrustPanel trust={insights.llmTrust} />}
              {(insights.llmTrust || insights.llmMarks.length > 0) && <OverruledPanel insights={insights} course={course} />}
              <CalibrationPanel calibration={insights.calibration} />
              <DownloadsPanel />
            </div>
          </Columns>
        </>
      )}
    </Loaded>
  );
}
