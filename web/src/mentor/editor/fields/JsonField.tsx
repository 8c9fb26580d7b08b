import { t } from "i18next";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Field } from "../../../shared/forms/Field.tsx";
import { isSame, membersOf } from "../content.ts";
import styles from "../editor.module.css";
import type { Slot } from "../slot.ts";

/** A whole item as a course file has it, for the keys that have no field. Text that cannot be read changes nothing. */
export function JsonField({ slot }: { slot: Slot }): VNode {
  const [typed, setTyped] = useState<{ text: string; over: unknown; isBad?: boolean }>();
  const current = typed && isSame(typed.over, slot.value) ? typed : undefined;
  const type = (text: string) => {
    const value = parse(text);
    const isBad = value === undefined || membersOf(value).id !== membersOf(slot.value).id;
    setTyped({ text, over: isBad ? slot.value : value, isBad });
    if (!isBad) slot.set(value);
  };
  return (
    <div class={styles.code}>
      <Field
        label="JSON"
        rows={10}
        value={current?.text ?? JSON.stringify(slot.value ?? "", null, 2)}
        onInput={type}
        error={current?.isBad ? t("editor.badJson") : undefined}
      />
    </div>
  );
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text) ?? undefined;
  } catch {
    return undefined;
  }
}
