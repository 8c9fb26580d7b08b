import type { VNode } from "preact";
import { AnswerDisplay, Prompt } from "../../shared/questions/Answer.tsx";
import typography from "../../shared/ui/typography.module.css";
import type { Entry } from "./stranded.ts";

/** Shows an answer or a deliverable outside its field. */
export function EntryView({ entry, withPrompt }: { entry: Entry; withPrompt?: boolean }): VNode {
  if (typeof entry !== "object") return <p class={typography.verbatim}>{entry}</p>;
  if ("content" in entry) return <p>{entry.name}</p>;
  const { question, answer } = entry;
  if (!question) return <p class={typography.verbatim}>{typeof answer === "string" ? answer : JSON.stringify(answer)}</p>;
  return (
    <div>
      {withPrompt && <Prompt question={question} />}
      <strong>
        <AnswerDisplay question={question} answer={answer} />
      </strong>
    </div>
  );
}
