import { t } from "i18next";
import type { VNode } from "preact";
import type { Calibration } from "../../../../client/schema.ts";
import { formatPercent, formatTime } from "../../shared/language/format.ts";
import { List } from "../../shared/ui/List.tsx";
import { Section } from "../../shared/ui/Section.tsx";
import { PanelRow } from "./Panel.tsx";

/** Says whether the course has worked out weights of its own, and what it gained by them. */
export function CalibrationPanel({ calibration }: { calibration: Calibration | null }): VNode {
  return (
    <Section title={t("calibration.title")}>
      {calibration ? <Figures calibration={calibration} /> : <p>{t("calibration.none")}</p>}
    </Section>
  );
}

function Figures({ calibration }: { calibration: Calibration }): VNode {
  const { at, answers, learners, heldOutAnswers, logLossBefore, logLossAfter } = calibration;
  return (
    <>
      <p>{t("calibration.since", { time: formatTime(at) })}</p>
      <List look="ruled">
        <PanelRow end={learners}>{t("calibration.learners")}</PanelRow>
        <PanelRow end={answers}>{t("calibration.answers")}</PanelRow>
        <PanelRow end={heldOutAnswers}>{t("calibration.heldOut")}</PanelRow>
        <PanelRow end={formatPercent(1 - logLossAfter / logLossBefore)}>{t("calibration.gain")}</PanelRow>
      </List>
    </>
  );
}
