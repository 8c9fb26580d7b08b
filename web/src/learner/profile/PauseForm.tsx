import { t } from "i18next";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useApi } from "../../shared/api/context.ts";
import { Field } from "../../shared/forms/Field.tsx";
import { Form } from "../../shared/forms/Form.tsx";
import { useSubmission } from "../../shared/forms/useSubmission.ts";

export function PauseForm({ paused }: { paused: boolean }): VNode {
  const api = useApi();
  const submission = useSubmission();
  const [day, setDay] = useState("");

  const resume = () => api.send({ type: "RESUMED" });
  const pause = () => {
    // The pause ends as that day begins on the learner's device.
    const until = day ? new Date(`${day}T00:00`).toISOString() : undefined;
    return api.send({ type: "PAUSED", data: { until } });
  };
  const error = submission.errorAt("data.until", { out_of_range: t("pause.notInFuture") });

  return (
    <Form submission={submission} onSubmit={paused ? resume : pause} action={paused ? t("pause.resume") : t("pause.start")}>
      <p>{t("pause.help")}</p>
      {!paused && <Field label={t("pause.until")} kind="date" value={day} onInput={setDay} error={error} />}
    </Form>
  );
}
