import { t } from "i18next";
import type { VNode } from "preact";
import type { Learner } from "../../../../client/schema.ts";
import { useApi } from "../../shared/api/context.ts";
import { ErrorText } from "../../shared/forms/ErrorText.tsx";
import { describeProblem } from "../../shared/forms/problems.ts";
import { useSubmission } from "../../shared/forms/useSubmission.ts";
import { formatTime } from "../../shared/language/format.ts";
import { Button } from "../../shared/ui/Button.tsx";
import layout from "../../shared/ui/layout.module.css";
import { Notice } from "../../shared/ui/Notice.tsx";

/** Tells a learner who is not active that they are paused, withdrawn or yet to start, or that the course is closed. */
export function StatusNotice({ me: { status, pausedUntil, startsAt, archived } }: { me: Learner }): VNode | null {
  if (archived) return <Notice tone="warn">{t("notice.archived")}</Notice>;
  switch (status) {
    case "active":
      return null;
    case "paused":
      return <Paused until={pausedUntil} />;
    case "not_started":
      return (
        <Notice tone="warn">{startsAt ? t("notice.starts", { time: formatTime(startsAt) }) : t("notice.notStarted")}</Notice>
      );
    default:
      return <Notice tone="warn">{t(`status.${status}`)}</Notice>;
  }
}

function Paused({ until }: { until?: string }): VNode {
  const api = useApi();
  const { run, busy, problem } = useSubmission();
  return (
    <Notice tone="warn">
      <div class={layout.spread}>
        <p>{until ? t("notice.pausedUntil", { time: formatTime(until) }) : t("notice.paused")}</p>
        <Button busy={busy} onClick={() => run(() => api.send({ type: "RESUMED" }))}>
          {t("pause.resume")}
        </Button>
      </div>
      <ErrorText error={problem && describeProblem(problem)} announce="alert" />
    </Notice>
  );
}
