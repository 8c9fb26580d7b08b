import { t } from "i18next";
import type { VNode } from "preact";
import type { Course } from "../../../../client/schema.ts";
import { useApi } from "../../shared/api/context.ts";
import { Field } from "../../shared/forms/Field.tsx";
import { Form } from "../../shared/forms/Form.tsx";
import { Select } from "../../shared/forms/Select.tsx";
import { useFields } from "../../shared/forms/useFields.ts";
import { useSubmission } from "../../shared/forms/useSubmission.ts";
import { indicatorsOf } from "../parts/indicators.ts";
import { optionsOf } from "../parts/options.ts";
import { readScore } from "../parts/score.ts";

/** Records what a mentor saw of a skill, as evidence. */
export function ObservationForm({ learner, course }: { learner: string; course: Course }): VNode {
  const api = useApi();
  const submission = useSubmission();
  const indicators = indicatorsOf(course);
  const { values, bind, reset } = useFields({
    indicator: indicators[0]?.id ?? "",
    score: "",
    note: "",
  });

  const record = async () => {
    const score = readScore(values.score, "score");
    await api.send({ type: "MENTOR_OBSERVED", data: { ...values, score } }, { learner });
    reset();
  };

  return (
    <Form submission={submission} onSubmit={record} action={t("observation.record")}>
      <Select label={t("observation.skill")} {...bind("indicator")} options={optionsOf(indicators)} />
      <Field label={t("console.score")} kind="decimal" {...bind("score")} error={submission.errorAt("score")} />
      <Field
        label={t("observation.note")}
        note={t("reader.staff")}
        rows={2}
        {...bind("note")}
        error={submission.errorAt("data.note")}
      />
    </Form>
  );
}
