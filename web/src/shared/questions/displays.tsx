// Ways to show an answer that several kinds share.
import type { ComponentChild, VNode } from "preact";
import type { Answer } from "../../../../client/schema.ts";
import { InlineMarkdown } from "../ui/Markdown.tsx";
import typography from "../ui/typography.module.css";
import type { DisplayProps } from "./kind.ts";
import styles from "./questions.module.css";

/** Shows an answer as it was typed. A key may list several texts, any of which is right. */
export function TypedText({ answer }: DisplayProps): VNode {
  return <span class={typography.verbatim}>{partsOf(answer).join(" / ")}</span>;
}

/** Shows the options that an answer names, in the order of the question. */
export function ChosenOptions({ question, answer }: DisplayProps): VNode {
  const ids = partsOf(answer);
  const chosen = question.options?.filter((option) => ids.includes(option.id)) ?? [];
  return (
    <span>
      {chosen.map(({ id, text }, index) => (
        <span key={id}>
          {index > 0 && "; "}
          <InlineMarkdown authored text={text} />
        </span>
      ))}
    </span>
  );
}

/** Shows the parts of an answer, each on a line of its own. */
export function Lines({ children }: { children: ComponentChild[] }): VNode {
  return (
    <span>
      {children.map((line, index) => (
        <span key={index} class={styles.line}>
          {line}
        </span>
      ))}
    </span>
  );
}

export function partsOf(answer: Answer): string[] {
  const parts = typeof answer === "object" ? Object.values(answer) : [answer];
  return parts.map(String);
}
