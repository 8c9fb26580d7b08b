import type { ComponentChildren, VNode } from "preact";
import styles from "./Tick.module.css";

interface Props {
  /** Ticks that share a group are radio buttons. One with no group is a checkbox. */
  group?: string;
  small?: boolean;
  checked: boolean;
  onChange(checked: boolean): void;
  children: ComponentChildren;
}

export function Tick({ group, small, checked, onChange, children }: Props): VNode {
  const change = (event: { currentTarget: { checked: boolean } }) => onChange(event.currentTarget.checked);
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: either branch is the control
    <label class={small ? styles.smallTick : styles.tick}>
      {group ? (
        <input type="radio" name={group} checked={checked} onChange={change} />
      ) : (
        <input type="checkbox" checked={checked} onChange={change} />
      )}
      {children}
    </label>
  );
}
