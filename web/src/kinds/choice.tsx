// The learner picks one option, and the answer is its id.
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import type { Question } from "../../../client/schema.ts";
import { ErrorText } from "../shared/forms/ErrorText.tsx";
import { Tick } from "../shared/forms/Tick.tsx";
import { plainText } from "../shared/markdown/parse.ts";
import { ChosenOptions } from "../shared/questions/displays.tsx";
import { GapMenu } from "../shared/questions/gaps.tsx";
import type { GapProps, InputProps, Kind } from "../shared/questions/kind.ts";
import { InlineMarkdown } from "../shared/ui/Markdown.tsx";

function Input({ question, answer, error, onInput }: InputProps<string>): VNode {
  const group = useId();
  return (
    <>
      {question.options?.map(({ id, text }) => (
        <Tick key={id} group={group} checked={answer === id} onChange={() => onInput(id)}>
          <InlineMarkdown authored text={text} />
        </Tick>
      ))}
      <ErrorText error={error} />
    </>
  );
}

function Gap({ question, answer = "", ...rest }: GapProps<string>): VNode {
  const options = question.options?.map(({ id, text }) => [id, plainText(text) ?? text] as const);
  return <GapMenu {...rest} options={options ?? []} value={answer} />;
}

function fitsGap({ options = [] }: Question): boolean {
  return options.every(({ text }) => plainText(text) !== undefined);
}

export default { Input, Display: ChosenOptions, Gap, fitsGap } satisfies Kind<string>;
