import { t } from "i18next";
import type { VNode } from "preact";
import type { Evaluation } from "../../../../client/schema.ts";
import { useApi } from "../../shared/api/context.ts";
import { Field } from "../../shared/forms/Field.tsx";
import { Form } from "../../shared/forms/Form.tsx";
import { useSubmission } from "../../shared/forms/useSubmission.ts";
import { useDraft } from "../../shared/session/useDraft.ts";
import { Notice } from "../../shared/ui/Notice.tsx";
import typography from "../../shared/ui/typography.module.css";

/** Lets the learner ask a mentor to look at a result again, or shows that they have. */
export function Appeal({ work }: { work: Evaluation }): VNode {
  const api = useApi();
  const [text, setText, draft] = useDraft(`appeal/${work.id}`, "");
  const submission = useSubmission();

  if (work.appeal) {
    return (
      <Notice>
        {t("result.appealed")} <q class={typography.verbatim}>{work.appeal}</q>
      </Notice>
    );
  }

  const appeal = () => api.send({ type: "APPEAL_REQUESTED", data: { evaluationId: work.id, text } }, { draft });
  return (
    <details>
      <summary>{t("result.appeal")}</summary>
      <Form submission={submission} onSubmit={appeal} action={t("page.send")}>
        <Field label={t("result.appealWhy")} rows={3} value={text} onInput={setText} error={submission.errorAt("data.text")} />
      </Form>
    </details>
  );
}
