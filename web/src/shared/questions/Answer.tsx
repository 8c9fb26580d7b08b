// Hands a question to the component of its kind.
import { t } from "i18next";
import type { VNode } from "preact";
import type { Answer, Question } from "../../../../client/schema.ts";
import { KINDS } from "../../kinds/kinds.ts";
import { Markdown } from "../ui/Markdown.tsx";
import { Notice } from "../ui/Notice.tsx";
import { Blank } from "./gaps.tsx";
import type { InputProps, Kind } from "./kind.ts";

/** A tab that was open during a deploy can meet a kind that it has no row for. */
function kindOf(question: Question): Kind | undefined {
  return KINDS[question.type];
}

/** A question's prompt. While a question with parts is being answered, its input shows the prompt, with a field in each gap. */
export function Prompt({
  question,
  answering,
}: {
  question: Pick<Question, "prompt" | "parts">;
  answering?: boolean;
}): VNode | null {
  if (question.parts && answering) return null;
  const ids = question.parts?.map(({ id }) => id) ?? [];
  return <Markdown authored text={question.prompt} gaps={{ ids, draw: (id) => <Blank number={ids.indexOf(id) + 1} /> }} />;
}

export function AnswerInput(props: InputProps): VNode {
  const kind = kindOf(props.question);
  if (!kind) return <Notice tone="warn">{t("question.cannotAsk")}</Notice>;
  return <kind.Input {...props} />;
}

export function AnswerDisplay({ question, answer }: { question: Question; answer: Answer | null | undefined }): VNode {
  if (answer === undefined || answer === null || answer === "") return <em>{t("question.skipped")}</em>;
  const kind = kindOf(question);
  if (!kind) return <em>{t("question.cannotShow")}</em>;
  return <kind.Display question={question} answer={answer} />;
}
