import { t } from "i18next";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { QuestionInsight } from "../../../../client/schema.ts";
import { useApi } from "../../shared/api/context.ts";
import { Field } from "../../shared/forms/Field.tsx";
import { Form } from "../../shared/forms/Form.tsx";
import { malformedField } from "../../shared/forms/problems.ts";
import { useSubmission } from "../../shared/forms/useSubmission.ts";
import { goTo, href } from "../../shared/frame/route.ts";
import { formatPercent, joinFacts } from "../../shared/language/format.ts";
import { Badge } from "../../shared/ui/Badge.tsx";
import layout from "../../shared/ui/layout.module.css";
import { InlineMarkdown } from "../../shared/ui/Markdown.tsx";
import typography from "../../shared/ui/typography.module.css";
import { useFirstFew } from "../parts/useFirstFew.tsx";
import { useReturnTo } from "../parts/usePlace.ts";
import { Panel } from "./Panel.tsx";
import { VerdictBadge } from "./panels.tsx";

/** The questions that look broken, the worst first, and a way to open any other. */
export function QuestionsPanel({ questions }: { questions: QuestionInsight[] }): VNode {
  const [shown, more] = useFirstFew(questions);
  const footer = (
    <>
      {more}
      <OpenById />
    </>
  );
  return (
    <Panel title={t("insights.questions")} footer={footer}>
      {shown.map((question) => (
        <QuestionRow key={question.id} question={question} />
      ))}
    </Panel>
  );
}

function QuestionRow({ question }: { question: QuestionInsight }): VNode {
  const { id, prompt, meanScore, answers, skips = 0 } = question;
  return (
    <li class={layout.tightStack}>
      <div class={layout.row}>
        <FindingBadge question={question} />
        <a {...useReturnTo(id)} href={href("question", id)}>
          {t("spread.heading", { id })}
        </a>
      </div>
      <InlineMarkdown text={prompt} />
      <span class={typography.muted}>
        {joinFacts(
          t("insights.answers", { mean: formatPercent(meanScore), count: answers }),
          skips && t("insights.skips", { skips }),
        )}
      </span>
    </li>
  );
}

function FindingBadge({ question: { likelyWrongKey, answers, skips = 0, verdict } }: { question: QuestionInsight }): VNode {
  if (likelyWrongKey) return <Badge tone="warn">{t("insights.wrongKey")}</Badge>;
  if (skips >= answers) return <Badge tone="warn">{t("insights.oftenSkipped")}</Badge>;
  return <VerdictBadge verdict={verdict} />;
}

function OpenById(): VNode {
  const api = useApi();
  const submission = useSubmission();
  const [typed, setTyped] = useState("");
  const open = async () => {
    const id = typed.trim();
    if (!id) throw malformedField("id", t("fieldError.required"));
    await api.get("/insights/questions/{id}", { id });
    goTo("question", id);
  };
  return (
    <details>
      <summary>{t("insights.openAnother")}</summary>
      <Form submission={submission} onSubmit={open} action={t("insights.open")}>
        <Field label={t("insights.questionId")} value={typed} onInput={setTyped} error={submission.errorAt("id")} />
      </Form>
    </details>
  );
}
