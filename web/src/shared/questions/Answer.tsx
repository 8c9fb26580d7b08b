// Hands a question to the component of its kind.
import { t } from "i18next";
import type { VNode } from "preact";
import type { Answer, Question } from "../../../../client/schema.ts";
import { KINDS } from "../../kinds/kinds.ts";
import { Notice } from "../ui/Notice.tsx";
import type { InputProps, Kind } from "./kind.ts";

/** A tab that was open during a deploy can meet a kind that it has no row for. */
function kindOf(question: Question): Kind | undefined {
  return KINDS[question.type];
}

export function AnswerInput(props: InputProps): VNode {
  const kind = kindOf(props.question);
  if (!kind) return <Notice tone="warn">{t("question.cannotAsk")}</Notice>;
  return <kind.Input {...props} />;
}

export function AnswerDisplay({ question, answer }: { question: Question; answer: Answer | null | undefined }): VNode {
  if (answer === undefined || answer === null) return <em>{t("question.skipped")}</em>;
  const kind = kindOf(question);
  if (!kind) return <em>{t("question.cannotShow")}</em>;
  return <kind.Display question={question} answer={answer} />;
}
