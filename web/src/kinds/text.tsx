// The learner types a word or a short phrase.
import { t } from "i18next";
import type { VNode } from "preact";
import { Field } from "../shared/forms/Field.tsx";
import { TypedText } from "../shared/questions/displays.tsx";
import { TypedGap } from "../shared/questions/gaps.tsx";
import type { InputProps, Kind } from "../shared/questions/kind.ts";

function Input({ answer = "", error, onInput }: InputProps<string>): VNode {
  return <Field label={t("question.answer")} value={answer} onInput={onInput} error={error} />;
}

export default { Input, Display: TypedText, Gap: TypedGap } satisfies Kind<string>;
