// The learner ticks any number of options, and the answer is the list of their ids.
import { t } from "i18next";
import type { VNode } from "preact";
import { ErrorText } from "../shared/forms/ErrorText.tsx";
import { Tick } from "../shared/forms/Tick.tsx";
import { ChosenOptions } from "../shared/questions/displays.tsx";
import type { InputProps, Kind } from "../shared/questions/kind.ts";
import { InlineMarkdown } from "../shared/ui/Markdown.tsx";
import typography from "../shared/ui/typography.module.css";

function Input({ question, answer: ticked = [], error, onInput }: InputProps<string[]>): VNode {
  const setTicked = (id: string, checked: boolean) => {
    const others = ticked.filter((other) => other !== id);
    onInput(checked ? [...others, id] : others);
  };
  return (
    <>
      <p class={typography.muted}>{t("question.tickAll")}</p>
      {question.options?.map(({ id, text }) => (
        <Tick key={id} checked={ticked.includes(id)} onChange={(checked) => setTicked(id, checked)}>
          <InlineMarkdown authored text={text} />
        </Tick>
      ))}
      <ErrorText error={error} />
    </>
  );
}

export default { Input, Display: ChosenOptions } satisfies Kind<string[]>;
