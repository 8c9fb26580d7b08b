import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import layout from "../../shared/ui/layout.module.css";

/** A part of a screen that is drawn, and so reads what it needs, only while it is unfolded. */
export function Folded({ title, children }: { title: string; children: ComponentChildren }): VNode {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {open && <div class={layout.stack}>{children}</div>}
    </details>
  );
}
