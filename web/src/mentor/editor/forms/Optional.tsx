import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import layout from "../../../shared/ui/layout.module.css";
import type { Slot } from "../slot.ts";

interface Props {
  of: Slot;
  title: string;
  /** The keys that its fields write. */
  names: string[];
  children: ComponentChildren;
}

/** Fields that most items do without. They stay folded until one of them has a value. */
export function Optional({ of, title, names, children }: Props): VNode {
  const isUsed = names.some((name) => of.at(name).value !== undefined);
  const [open, setOpen] = useState<boolean>();
  return (
    <details open={open ?? isUsed} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {(open ?? isUsed) && <div class={layout.stack}>{children}</div>}
    </details>
  );
}
