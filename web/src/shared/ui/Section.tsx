import type { ComponentChildren, VNode } from "preact";
import layout from "./layout.module.css";

/** A card with a heading. */
export function Section({ title, children }: { title: ComponentChildren; children: ComponentChildren }): VNode {
  return (
    <section class={layout.tightCardStack}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
