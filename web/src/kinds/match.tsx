// The learner picks an item on the right for each on the left, and the answer is an object of those pairs.

import { t } from "i18next";
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { ErrorText } from "../shared/forms/ErrorText.tsx";
import { Select, type SelectOption } from "../shared/forms/Select.tsx";
import { Tick } from "../shared/forms/Tick.tsx";
import { plainText } from "../shared/markdown/parse.ts";
import { byId } from "../shared/questions/byId.ts";
import { Lines } from "../shared/questions/displays.tsx";
import type { DisplayProps, InputProps, Kind } from "../shared/questions/kind.ts";
import layout from "../shared/ui/layout.module.css";
import { InlineMarkdown } from "../shared/ui/Markdown.tsx";
import styles from "./kinds.module.css";

/** A side such as "__init__" or "&lt;" is meant as it is typed. Only one with a formula, code or a picture is Markdown. */
function needsMarkdown(side: string): boolean {
  return /[$`]|\\[([]|!\[/.test(side);
}

/** Returns a side in the reader's language. */
function labelOf(side: string, labels: Record<string, string> = {}): string {
  return byId(labels, side) || side;
}

function Side({ text, authored }: { text: string; authored: boolean }): VNode {
  return needsMarkdown(text) ? <InlineMarkdown authored={authored} text={text} /> : <bdi>{text}</bdi>;
}

/** Returns what a side reads as, if a native menu can show it. */
function menuText(side: string): string | undefined {
  return needsMarkdown(side) ? plainText(side) : side;
}

function Input({
  question: { left = [], right = [], labels },
  answer: pairs = {},
  error,
  onInput,
}: InputProps<Record<string, string>>): VNode {
  const options = right.map((side): SelectOption => [side, labelOf(side, labels)]);
  const isPlain = options.every(([, label]) => menuText(label) !== undefined);
  const Picker = isPlain ? Menu : Ticks;
  return (
    <>
      {left.map((item) => (
        <Picker
          key={item}
          item={labelOf(item, labels)}
          options={options}
          value={byId(pairs, item) ?? ""}
          onInput={(picked) => onInput({ ...pairs, [item]: picked })}
        />
      ))}
      <ErrorText error={error} />
    </>
  );
}

interface PickerProps {
  item: string;
  options: SelectOption[];
  value: string;
  onInput(value: string): void;
}

function Menu({ item, options, value, onInput }: PickerProps): VNode {
  const shown = options.map(([side, label]): SelectOption => [side, menuText(label) ?? label]);
  return (
    <Select
      label={<Side authored text={item} />}
      options={[["", t("question.choose")], ...shown]}
      value={value}
      onInput={onInput}
    />
  );
}

/** A native menu cannot show a formula or a picture. */
function Ticks({ item, options, value, onInput }: PickerProps): VNode {
  const group = useId();
  return (
    <fieldset class={styles.part}>
      <legend>
        <Side authored text={item} />
      </legend>
      <div class={layout.row}>
        {options.map(([side, label]) => (
          <Tick key={side} group={group} checked={value === side} onChange={() => onInput(side)}>
            <Side authored text={label} />
          </Tick>
        ))}
      </div>
    </fieldset>
  );
}

function Display({ question: { left = [], right = [], labels }, answer }: DisplayProps): VNode {
  // An answer that was left blank may be a text.
  const pairs = typeof answer === "object" ? Object.entries(answer) : [];
  return (
    <Lines>
      {pairs.map(([item, picked]) => (
        <span key={item}>
          <Side authored={left.includes(item)} text={labelOf(item, labels)} /> →{" "}
          <Side authored={right.includes(String(picked))} text={labelOf(String(picked ?? ""), labels)} />
        </span>
      ))}
    </Lines>
  );
}

export default { Input, Display } satisfies Kind<Record<string, string>>;
