import { t } from "i18next";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import layout from "../../shared/ui/layout.module.css";
import { Section } from "../../shared/ui/Section.tsx";
import typography from "../../shared/ui/typography.module.css";
import { Columns } from "../parts/Columns.tsx";
import styles from "./Comparison.module.css";
import { cutAtShared } from "./overlap.ts";

export interface Text {
  title: string;
  text: string;
}

interface Props {
  title: string;
  own: Text;
  /** Without it the learner's text stands alone. */
  source?: Text;
  shared?: Set<string>;
}

/** Two texts, with the passages that they share marked. */
export function Comparison({ title, own, source, shared }: Props): VNode {
  return (
    <Section title={title}>
      {source && <p class={typography.muted}>{t("authorship.legend")}</p>}
      <Columns>
        <MarkedText {...own} shared={shared} />
        {source && <MarkedText {...source} shared={shared} />}
      </Columns>
    </Section>
  );
}

function MarkedText({ title, text, shared }: Text & Pick<Props, "shared">): VNode {
  const pieces = useMemo(() => cutAtShared(text, shared ?? new Set()), [text, shared]);
  return (
    <div class={layout.tightStack}>
      <h3>{title}</h3>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section class={styles.text} tabIndex={0} aria-label={title} dir="auto">
        {pieces.map((piece, index) => (piece.isShared ? <mark key={index}>{piece.text}</mark> : piece.text))}
      </section>
    </div>
  );
}
