import { t } from "i18next";
import type { Question } from "../../../../client/schema.ts";
import type { FieldPhrases } from "../forms/problems.ts";
import type { Submission } from "../forms/useSubmission.ts";
import type { InputProps } from "./kind.ts";

export type AnswerErrors = Pick<InputProps, "error" | "errorIn">;

/** Words what the server found wrong with one answer. The path is that of the object which holds the field "answer". */
export function answerErrors({ errorAt }: Submission, path: string, question: Question): AnswerErrors {
  return {
    error: errorAt(path, phrasesFor(question)),
    errorIn: (id) => errorAt(`${path}.answer.${id}`, phrasesFor(question.parts?.find((part) => part.id === id))),
  };
}

function phrasesFor({ unit }: { unit?: string } = {}): FieldPhrases {
  if (!unit) return {};
  return { wrong_unit: t("fieldError.wrongUnit", { unit }), not_a_number: t("fieldError.notAnAmount", { unit }) };
}
