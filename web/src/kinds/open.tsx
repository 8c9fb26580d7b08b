// The learner writes freely, and an LLM or a mentor marks it.
import { t } from "i18next";
import type { VNode } from "preact";
import { Field } from "../shared/forms/Field.tsx";
import { TypedText } from "../shared/questions/displays.tsx";
import type { InputProps, Kind } from "../shared/questions/kind.ts";

function Input({ answer = "", error, onInput }: InputProps<string>): VNode {
  return <Field label={t("question.answer")} rows={5} value={answer} onInput={onInput} error={error} />;
}

export default { Input, Display: TypedText } satisfies Kind<string>;
