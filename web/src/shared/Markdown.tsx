import MarkdownIt from "markdown-it";
import type { VNode } from "preact";

// With html off, raw HTML is escaped, and links to javascript: and the like are refused.
const markdown = new MarkdownIt({ html: false });

markdown.core.ruler.push("fit the page", ({ tokens }) => {
  for (const token of tokens.flatMap((block) => [block, ...(block.children ?? [])])) {
    if (token.type.startsWith("heading_")) token.tag = "h2"; // the page has its own h1
    if (token.type === "link_open") {
      token.attrSet("target", "_blank");
      token.attrSet("rel", "noopener noreferrer");
    }
  }
});

export function Markdown({ text }: { text: string }): VNode {
  return <div class="prose" dangerouslySetInnerHTML={{ __html: markdown.render(text) }} />;
}

export function Inline({ text }: { text: string }): VNode {
  return <span dangerouslySetInnerHTML={{ __html: markdown.renderInline(text) }} />;
}
