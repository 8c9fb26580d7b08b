import type { ComponentChild, VNode } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { TextLanguage } from "../language/text.ts";
import { draw } from "../markdown/draw.tsx";
import { directionOf, parseBlocks, parseLine, parseTyped } from "../markdown/parse.ts";
import styles from "./Markdown.module.css";

interface Props {
  text: string;
  /** No learner and no LLM had a hand in the text, so it may show pictures from other hosts. Otherwise they are links. */
  authored?: boolean;
}

interface BlockProps extends Props {
  /** A person typed it into a box, so it keeps its lines, and a star is a star. */
  typed?: boolean;
  /** The ids for which "[[ID]]" is a gap, and what to draw in each. */
  gaps?: { ids: string[]; draw(id: string): ComponentChild };
}

/** A text with its formulas, code, tables and the course's files. */
export function Markdown({ text, authored, typed, gaps }: BlockProps): VNode {
  const language = useContext(TextLanguage);
  const parse = () => (typed ? parseTyped(text) : parseBlocks(text, gaps?.ids, authored));
  const parsed = useMemo(parse, [text, authored, typed, gaps?.ids.join()]);
  return (
    <div class={typed ? styles.typed : styles.prose} lang={authored ? language : undefined} dir={directionOf(parsed.tokens)}>
      {draw({ ...parsed, authored, linksAddresses: authored || typed, drawGap: gaps?.draw })}
    </div>
  );
}

/** Markdown within a line, such as a title or an option. */
export function InlineMarkdown({ text, authored }: Props): VNode {
  const language = useContext(TextLanguage);
  const parsed = useMemo(() => parseLine(text), [text]);
  // A line that is not the author's alone may be a short phrase of ours before a long title, so its first word decides.
  const direction = authored ? directionOf(parsed.tokens) : "auto";
  return (
    <span class={styles.line} lang={authored ? language : undefined} dir={direction}>
      {draw({ ...parsed, authored, inline: true })}
    </span>
  );
}
