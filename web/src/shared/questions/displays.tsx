// Ways to show an answer that several kinds share.
import type { VNode } from "preact";
import type { Answer } from "../../../../client/schema.ts";
import { InlineMarkdown } from "../ui/Markdown.tsx";
import typography from "../ui/typography.module.css";
import type { DisplayProps } from "./kind.ts";

/** Shows an answer as it was typed. A key may list several texts, any of which is right. */
export function TypedText({ answer }: DisplayProps): VNode {
  return <span class={typography.verbatim}>{partsOf(answer).join(" / ")}</span>;
}

/** Shows the options that an answer names, in the order of the question. */
export function ChosenOptions({ question, answer }: DisplayProps): VNode {
  const ids = partsOf(answer);
  const chosen = question.options?.filter((option) => ids.includes(option.id)) ?? [];
  return <InlineMarkdown text={chosen.map((option) => option.text).join("; ")} />;
}

function partsOf(answer: Answer): string[] {
  const parts = typeof answer === "object" ? Object.values(answer) : [answer];
  return parts.map(String);
}
