// The learner picks one option, and the answer is its id.
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { ErrorText } from "../shared/forms/ErrorText.tsx";
import { Tick } from "../shared/forms/Tick.tsx";
import { ChosenOptions } from "../shared/questions/displays.tsx";
import type { InputProps, Kind } from "../shared/questions/kind.ts";
import { InlineMarkdown } from "../shared/ui/Markdown.tsx";

function Input({ question, answer, error, onInput }: InputProps<string>): VNode {
  const group = useId();
  return (
    <>
      {question.options?.map(({ id, text }) => (
        <Tick key={id} group={group} checked={answer === id} onChange={() => onInput(id)}>
          <InlineMarkdown text={text} />
        </Tick>
      ))}
      <ErrorText error={error} />
    </>
  );
}

export default { Input, Display: ChosenOptions } satisfies Kind<string>;
