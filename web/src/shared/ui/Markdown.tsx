import type { ComponentChild, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { draw } from "../markdown/draw.tsx";
import { parseBlocks, parseLine } from "../markdown/parse.ts";
import styles from "./Markdown.module.css";

interface Props {
  text: string;
  /** No learner and no LLM had a hand in the text, so it may show pictures from other hosts. Otherwise they are links. */
  authored?: boolean;
}

interface BlockProps extends Props {
  /** The ids for which "[[ID]]" is a gap, and what to draw in each. */
  gaps?: { ids: string[]; draw(id: string): ComponentChild };
}

/** A text with its formulas, code, tables and the course's files. */
export function Markdown({ text, authored, gaps }: BlockProps): VNode {
  const parsed = useMemo(() => parseBlocks(text, gaps?.ids), [text, gaps?.ids.join()]);
  return <div class={styles.prose}>{draw({ ...parsed, authored, drawGap: gaps?.draw })}</div>;
}

/** Markdown within a line, such as a title or an option. */
export function InlineMarkdown({ text, authored }: Props): VNode {
  const parsed = useMemo(() => parseLine(text), [text]);
  return <span class={styles.line}>{draw({ ...parsed, authored, inline: true })}</span>;
}
