// The learner types a number or a fraction. It is sent as text, since the server reads it by the learner's locale.
import type { VNode } from "preact";
import { AnswerField, WithUnit } from "../shared/questions/AnswerField.tsx";
import { TypedText } from "../shared/questions/displays.tsx";
import { TypedGap } from "../shared/questions/gaps.tsx";
import type { DisplayProps, InputProps, Kind } from "../shared/questions/kind.ts";

function Input({ question, answer = "", error, onInput }: InputProps<string>): VNode {
  return <AnswerField value={answer} unit={question.unit} onInput={onInput} error={error} />;
}

/** A bare number is in the question's unit, and any other names its own. */
function Display({ question, answer }: DisplayProps): VNode {
  const isBare = /^[-−+\d\s.,/]+$/.test(String(answer));
  return (
    <WithUnit unit={isBare ? question.unit : undefined}>
      <bdi>
        <TypedText question={question} answer={answer} />
      </bdi>
    </WithUnit>
  );
}

export default { Input, Display, Gap: TypedGap } satisfies Kind<string>;
