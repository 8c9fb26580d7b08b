import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";
import { Labelled } from "./Labelled.tsx";

export type SelectOption = readonly [value: string, text: string];

interface Props {
  label: ComponentChildren;
  value: string;
  options: SelectOption[];
  onInput(value: string): void;
}

export function Select({ label, value, options, onInput }: Props): VNode {
  const id = useId();
  return (
    <Labelled id={id} label={label}>
      <select id={id} value={value} onChange={(event) => onInput(event.currentTarget.value)}>
        {options.map(([optionValue, text]) => (
          <option key={optionValue} value={optionValue}>
            {text}
          </option>
        ))}
      </select>
    </Labelled>
  );
}
