import { t } from "i18next";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Course, Learner } from "../../../../client/schema.ts";
import { useApi } from "../../shared/api/context.ts";
import { Form } from "../../shared/forms/Form.tsx";
import { Select } from "../../shared/forms/Select.tsx";
import { useSubmission } from "../../shared/forms/useSubmission.ts";
import { flatText } from "../../shared/markdown/parse.ts";
import { goalIdsOf } from "../../shared/progress/goals.ts";
import { Section } from "../../shared/ui/Section.tsx";
import typography from "../../shared/ui/typography.module.css";
import { Criteria } from "../../shared/work/Criteria.tsx";

/** The learner's goals. They can add one, and only a mentor can take one away. */
export function GoalsForm({ me, course }: { me: Learner; course: Course }): VNode {
  const api = useApi();
  const submission = useSubmission();
  const [chosenId, choose] = useState("");
  const ownIds = goalIdsOf(me, course);
  const own = course.goals.filter(({ id }) => ownIds.includes(id));
  const others = course.goals.filter(({ id }) => !ownIds.includes(id));
  const chosen = others.find(({ id }) => id === chosenId) ?? others[0];
  const add = (id: string) => api.send({ type: "PROFILE_UPDATED", data: { goals: [...ownIds, id] } });
  return (
    <Section title={t("goals.title")}>
      <Criteria texts={own.map(({ title }) => title)} />
      <p class={typography.muted}>{t("goals.whoRemoves")}</p>
      {chosen && (
        <Form submission={submission} onSubmit={() => add(chosen.id)} action={t("goals.add")}>
          <Select
            label={t("goals.another")}
            value={chosen.id}
            onInput={choose}
            options={others.map(({ id, title }) => [id, flatText(title)])}
          />
        </Form>
      )}
    </Section>
  );
}
