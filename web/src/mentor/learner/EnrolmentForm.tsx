import { t } from "i18next";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Course, Goal, Learner } from "../../../../client/schema.ts";
import { useApi } from "../../shared/api/context.ts";
import { ErrorText } from "../../shared/forms/ErrorText.tsx";
import { Field } from "../../shared/forms/Field.tsx";
import { Form } from "../../shared/forms/Form.tsx";
import { malformedField } from "../../shared/forms/problems.ts";
import { Tick } from "../../shared/forms/Tick.tsx";
import { useEdits } from "../../shared/forms/useEdits.ts";
import { useSubmission } from "../../shared/forms/useSubmission.ts";
import { goalIdsOf } from "../../shared/progress/goals.ts";
import layout from "../../shared/ui/layout.module.css";
import { InlineMarkdown } from "../../shared/ui/Markdown.tsx";
import typography from "../../shared/ui/typography.module.css";
import { onThisDevice } from "../parts/time.ts";
import { useRefreshLearner } from "../queries.ts";
import { ProfileChanges } from "./ProfileChanges.tsx";

/** Changes what only a mentor may: which goals a learner has, and when they start. */
export function EnrolmentForm({ learner, course }: { learner: Learner; course: Course }): VNode {
  const api = useApi();
  const submission = useSubmission();
  const refreshLearner = useRefreshLearner(learner.learnerId);
  const [saved, setSaved] = useState(false);
  const { edits, bind, reset } = useEdits({
    goals: goalIdsOf(learner, course),
    start: learner.startsAt ? onThisDevice(learner.startsAt) : "",
  });

  const save = async () => {
    const { goals, start } = edits;
    // To the API, no goals means all of them.
    if (goals?.length === 0) throw malformedField("data.goals", t("enrolment.noGoal"));
    if (start === "") throw malformedField("data.startsAt", t("fieldError.required"));
    if (goals || start) {
      const data = {
        goals: goals?.length === course.goals.length ? [] : goals,
        startsAt: start && new Date(start).toISOString(),
      };
      await api.send({ type: "PROFILE_UPDATED", data }, { learner: learner.learnerId });
      await refreshLearner();
    }
    reset();
    setSaved(true);
  };
  const status = <span role="status">{saved && Object.keys(edits).length === 0 && t("profile.saved")}</span>;

  return (
    <>
      <Form submission={submission} onSubmit={save} action={t("profile.save")} aside={status}>
        <GoalTicks goals={course.goals} {...bind("goals")} error={submission.errorAt("data.goals")} />
        <Field label={t("enrolment.start")} kind="time" {...bind("start")} error={submission.errorAt("data.startsAt")} />
      </Form>
      <ProfileChanges learner={learner.learnerId} />
    </>
  );
}

interface TicksProps {
  goals: Goal[];
  value: string[];
  onInput(ids: string[]): void;
  error: string | undefined;
}

function GoalTicks({ goals, value: ids, onInput, error }: TicksProps): VNode {
  const toggle = (id: string, checked: boolean) => onInput(checked ? [...ids, id] : ids.filter((other) => other !== id));
  return (
    <fieldset class={layout.tightStack}>
      <legend class={typography.muted}>{t("enrolment.goals")}</legend>
      {goals.map(({ id, title }) => (
        <Tick key={id} checked={ids.includes(id)} onChange={(checked) => toggle(id, checked)}>
          <InlineMarkdown text={title} />
        </Tick>
      ))}
      <ErrorText error={error} />
    </fieldset>
  );
}
