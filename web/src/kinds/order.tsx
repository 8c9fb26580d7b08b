// The learner puts items in order, and the answer is the list of them in that order.
import { t } from "i18next";
import type { VNode } from "preact";
import { ErrorText } from "../shared/forms/ErrorText.tsx";
import { Select, type SelectOption } from "../shared/forms/Select.tsx";
import type { DisplayProps, InputProps, Kind } from "../shared/questions/kind.ts";
import typography from "../shared/ui/typography.module.css";

/** Each place has a menu. The question counts as skipped until the learner chooses in one of them. */
function Input({ question, answer, error, onInput }: InputProps<string[]>): VNode {
  const shuffled = question.items ?? [];
  const items = shuffled.map((item): SelectOption => [item, item]);
  const options: SelectOption[] = answer ? items : [["", t("question.choose")], ...items];

  // An item swaps places with the one that was there, so the answer always holds each item once.
  const put = (item: string, place: number) => {
    const order = answer ?? shuffled;
    const displaced = order[place] ?? item;
    onInput(order.with(order.indexOf(item), displaced).with(place, item));
  };

  return (
    <>
      {shuffled.map((_, place) => (
        <Select
          key={place}
          label={`${place + 1}.`}
          options={options}
          value={answer?.[place] ?? ""}
          onInput={(item) => put(item, place)}
        />
      ))}
      <ErrorText error={error} />
    </>
  );
}

function Display({ answer }: DisplayProps): VNode {
  const order = Array.isArray(answer) ? answer : [];
  return <span class={typography.verbatim}>{order.join(" → ")}</span>;
}

export default { Input, Display } satisfies Kind<string[]>;
