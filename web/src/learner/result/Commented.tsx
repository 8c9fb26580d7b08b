import type { VNode } from "preact";
import type { Mark } from "../../../../client/schema.ts";
import { Markdown } from "../../shared/ui/Markdown.tsx";

/** The agent's words on some marks. They are Markdown, but a mentor's comment that they quote is shown as it was typed. */
export function Commented({ text, marks }: { text: string; marks: Mark[] }): VNode | null {
  if (!text.trim()) return null;
  const comments = marks.flatMap(({ comment, evaluator }) => (comment && evaluator?.kind === "mentor" ? [comment] : []));
  for (const comment of comments) {
    // In an item of a list, the comment's later lines are indented.
    const quoted = [comment, comment.replaceAll("\n", "\n  ")].find((form) => text.includes(form));
    if (!quoted) continue;
    const start = text.indexOf(quoted);
    return (
      <>
        <Commented text={text.slice(0, start)} marks={marks} />
        <Markdown typed text={comment} />
        <Commented text={text.slice(start + quoted.length)} marks={marks} />
      </>
    );
  }
  return <Markdown text={text} />;
}
