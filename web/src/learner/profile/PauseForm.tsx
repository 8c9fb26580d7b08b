import { t } from "i18next";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useApi } from "../../shared/api/context.ts";
import { Field } from "../../shared/forms/Field.tsx";
import { Form } from "../../shared/forms/Form.tsx";
import { useSubmission } from "../../shared/forms/useSubmission.ts";

/** Starts a pause. The notice above every screen then ends it. */
export function PauseForm(): VNode {
  const api = useApi();
  const submission = useSubmission();
  const [day, setDay] = useState("");

  const pause = async () => {
    // The pause ends as that day begins on the learner's device.
    const until = day ? new Date(`${day}T00:00`).toISOString() : undefined;
    await api.send({ type: "PAUSED", data: { until } });
    scrollTo(0, 0);
  };
  const error = submission.errorAt("data.until", { out_of_range: t("pause.notInFuture") });

  return (
    <Form submission={submission} onSubmit={pause} action={t("pause.start")}>
      <p>{t("pause.help")}</p>
      <Field label={t("pause.until")} kind="date" value={day} onInput={setDay} error={error} />
    </Form>
  );
}
