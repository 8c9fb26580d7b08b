import MarkdownIt from "markdown-it";
import type { VNode } from "preact";
import styles from "./Markdown.module.css";

// With html off, raw HTML is escaped, and links to javascript: and the like are refused.
const markdown = new MarkdownIt({ html: false });

markdown.core.ruler.push("fit the page", (state) => {
  const tokens = state.tokens.flatMap((block) => [block, ...(block.children ?? [])]);
  for (const token of tokens) {
    // The page has an h1 of its own.
    if (token.type.startsWith("heading_")) token.tag = "h2";
    if (token.type === "link_open") {
      token.attrSet("target", "_blank");
      token.attrSet("rel", "noopener noreferrer");
    }
  }
});

export function Markdown({ text }: { text: string }): VNode {
  return <div class={styles.prose} dangerouslySetInnerHTML={{ __html: markdown.render(text) }} />;
}

/** Markdown within a line, such as a title or an option. */
export function InlineMarkdown({ text }: { text: string }): VNode {
  return <span dangerouslySetInnerHTML={{ __html: markdown.renderInline(text) }} />;
}
