// The learner types a number. It is sent as text, since the server reads it by the learner's locale.
import { t } from "i18next";
import type { VNode } from "preact";
import { Field } from "../shared/forms/Field.tsx";
import { TypedText } from "../shared/questions/displays.tsx";
import type { InputProps, Kind } from "../shared/questions/kind.ts";

/** It has the full keyboard, since a phone's number pad has no minus and no slash. */
function Input({ answer = "", error, onInput }: InputProps<string>): VNode {
  return <Field label={t("question.answer")} value={answer} onInput={onInput} error={error} />;
}

export default { Input, Display: TypedText } satisfies Kind<string>;
