import type { ComponentChildren, VNode } from "preact";
import layout from "../../shared/ui/layout.module.css";
import typography from "../../shared/ui/typography.module.css";

/** A screen of forms, which read better in one narrow column. */
export function Page({ title, about, children }: { title: string; about?: string; children: ComponentChildren }): VNode {
  return (
    <div class={layout.narrowStack}>
      <h1>{title}</h1>
      {about && <p class={typography.muted}>{about}</p>}
      {children}
    </div>
  );
}
