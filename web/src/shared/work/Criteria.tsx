import type { VNode } from "preact";
import { List } from "../ui/List.tsx";
import { InlineMarkdown } from "../ui/Markdown.tsx";

/** What a piece of work is checked for. */
export function Criteria({ texts }: { texts: string[] }): VNode {
  return (
    <List look="bullets">
      {texts.map((text) => (
        <li key={text}>
          <InlineMarkdown text={text} />
        </li>
      ))}
    </List>
  );
}
