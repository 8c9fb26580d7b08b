import { t } from "i18next";
import type { ComponentChildren, VNode } from "preact";
import { List } from "../../shared/ui/List.tsx";
import layout from "../../shared/ui/layout.module.css";
import { Section } from "../../shared/ui/Section.tsx";
import typography from "../../shared/ui/typography.module.css";
import styles from "./Panel.module.css";

interface Props {
  title: string;
  /** What to say when there are no rows. */
  empty?: string;
  footer?: ComponentChildren;
  children: VNode[];
}

/** A titled list of PanelRows. */
export function Panel({ title, empty = t("insights.nothingYet"), footer, children: rows }: Props): VNode {
  return (
    <Section title={title}>
      {rows.length === 0 && <p class={typography.muted}>{empty}</p>}
      <List look="ruled">{rows}</List>
      {footer}
    </Section>
  );
}

/** One finding, with a figure or a button at the end of its line. */
export function PanelRow({ end, children }: { end: ComponentChildren; children: ComponentChildren }): VNode {
  return (
    <li class={layout.spread}>
      <span>{children}</span>
      <span class={`${styles.end} ${typography.muted}`}>{end}</span>
    </li>
  );
}
