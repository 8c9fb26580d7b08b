import { t } from "i18next";
import type { VNode } from "preact";
import type { Evaluation } from "../../../../client/schema.ts";
import { useApi } from "../../shared/api/context.ts";
import { Field } from "../../shared/forms/Field.tsx";
import { Form } from "../../shared/forms/Form.tsx";
import { useSubmission } from "../../shared/forms/useSubmission.ts";
import { formatTime, joinFacts } from "../../shared/language/format.ts";
import { useDraft } from "../../shared/session/useDraft.ts";
import { Badge } from "../../shared/ui/Badge.tsx";
import layout from "../../shared/ui/layout.module.css";
import { Markdown } from "../../shared/ui/Markdown.tsx";
import { Notice } from "../../shared/ui/Notice.tsx";
import typography from "../../shared/ui/typography.module.css";

const STATUSES = {
  open: { phrase: "result.appealOpen", tone: "neutral" },
  upheld: { phrase: "result.appealUpheld", tone: "good" },
  refused: { phrase: "result.appealRefused", tone: "neutral" },
} as const;

/** What the learner asked of a mentor about this work, and what came of it. */
export function AppealStatus({ work: { appeal, appealStatus = "open", appealReply } }: { work: Evaluation }): VNode | null {
  if (!appeal) return null;
  const { phrase, tone } = STATUSES[appealStatus];
  return (
    <section class={layout.tightCardStack}>
      <p>
        {t("result.appealed")} <q class={typography.verbatim}>{appeal}</q>
      </p>
      <p>
        <Badge tone={tone}>{t(phrase)}</Badge>
      </p>
      {appealReply && (
        <Notice>
          <p class={typography.muted}>{joinFacts(t("speaker.mentor"), formatTime(appealReply.at))}</p>
          <Markdown typed text={appealReply.text} />
        </Notice>
      )}
    </section>
  );
}

/** Lets the learner ask a mentor to look at a result again. */
export function Appeal({ work }: { work: Evaluation }): VNode | null {
  const api = useApi();
  const [text, setText, draft] = useDraft(`appeal/${work.id}`, "");
  const submission = useSubmission();

  if (work.appeal) return null;

  const appeal = async () => {
    await api.send({ type: "APPEAL_REQUESTED", data: { evaluationId: work.id, text } }, { draft });
    // The appeal then stands at the top, beside the outcome.
    scrollTo(0, 0);
  };
  return (
    <details>
      <summary>{t("result.appeal")}</summary>
      <Form submission={submission} onSubmit={appeal} action={t("page.send")}>
        <Field label={t("result.appealWhy")} rows={3} value={text} onInput={setText} error={submission.errorAt("data.text")} />
      </Form>
    </details>
  );
}
