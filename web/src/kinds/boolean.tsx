// The learner says whether a statement is true or false.
import { t } from "i18next";
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { ErrorText } from "../shared/forms/ErrorText.tsx";
import { Tick } from "../shared/forms/Tick.tsx";
import { TypedText } from "../shared/questions/displays.tsx";
import type { DisplayProps, InputProps, Kind } from "../shared/questions/kind.ts";

function Input({ answer, error, onInput }: InputProps<boolean>): VNode {
  const group = useId();
  return (
    <>
      <Tick group={group} checked={answer === true} onChange={() => onInput(true)}>
        {t("question.true")}
      </Tick>
      <Tick group={group} checked={answer === false} onChange={() => onInput(false)}>
        {t("question.false")}
      </Tick>
      <ErrorText error={error} />
    </>
  );
}

function Display({ question, answer }: DisplayProps): VNode {
  // The API also takes the words "true" and "false", which another front end may have sent.
  if (typeof answer !== "boolean") return <TypedText question={question} answer={answer} />;
  return <span>{answer ? t("question.true") : t("question.false")}</span>;
}

export default { Input, Display } satisfies Kind<boolean>;
