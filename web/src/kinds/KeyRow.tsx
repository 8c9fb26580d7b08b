import type { VNode } from "preact";
import { useState } from "preact/hooks";
import styles from "./kinds.module.css";

export interface Key {
  shows: string;
  /** What a screen reader calls it. */
  label: string;
  press(): void;
}

/** The signs that a phone's keyboard keeps on its other pages. The row is one stop for Tab, and the arrows move along it. */
export function KeyRow({ label, keys }: { label: string; keys: Key[] }): VNode {
  const [current, setCurrent] = useState(0);

  const moveOnArrow = (event: KeyboardEvent) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by) return;
    const next = (current + by + keys.length) % keys.length;
    ((event.currentTarget as HTMLElement).children[next] as HTMLElement).focus();
  };

  return (
    <div class={styles.keys} role="toolbar" aria-label={label} onKeyDown={moveOnArrow}>
      {keys.map((key, index) => (
        <button
          key={key.shows}
          type="button"
          aria-label={key.label}
          tabIndex={index === current ? 0 : -1}
          onFocus={() => setCurrent(index)}
          // The field keeps the focus, or a phone would put its keyboard away at each key.
          onMouseDown={(event) => event.preventDefault()}
          onClick={key.press}
        >
          {key.shows}
        </button>
      ))}
    </div>
  );
}
