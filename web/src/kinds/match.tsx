// The learner picks an item on the right for each on the left, and the answer is an object of those pairs.
import { t } from "i18next";
import type { VNode } from "preact";
import { ErrorText } from "../shared/forms/ErrorText.tsx";
import { Select, type SelectOption } from "../shared/forms/Select.tsx";
import type { DisplayProps, InputProps, Kind } from "../shared/questions/kind.ts";
import typography from "../shared/ui/typography.module.css";

function Input({ question, answer: pairs = {}, error, onInput }: InputProps<Record<string, string>>): VNode {
  const rightItems = question.right ?? [];
  const options: SelectOption[] = [["", t("question.choose")], ...rightItems.map((item) => [item, item] as const)];
  return (
    <>
      {question.left?.map((left) => (
        <Select
          key={left}
          label={left}
          options={options}
          value={pairs[left] ?? ""}
          onInput={(right) => onInput({ ...pairs, [left]: right })}
        />
      ))}
      <ErrorText error={error} />
    </>
  );
}

function Display({ answer }: DisplayProps): VNode {
  // An answer that was left blank may be a text.
  const pairs = typeof answer === "object" ? Object.entries(answer) : [];
  return <span class={typography.verbatim}>{pairs.map((pair) => pair.join(" → ")).join("\n")}</span>;
}

export default { Input, Display } satisfies Kind<Record<string, string>>;
