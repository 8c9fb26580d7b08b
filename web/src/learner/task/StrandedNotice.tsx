import { t } from "i18next";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { describeRefusal } from "../../shared/forms/problems.ts";
import { AnswerDisplay, Prompt } from "../../shared/questions/Answer.tsx";
import { Button } from "../../shared/ui/Button.tsx";
import layout from "../../shared/ui/layout.module.css";
import { Notice } from "../../shared/ui/Notice.tsx";
import typography from "../../shared/ui/typography.module.css";
import type { Entry, Stranded } from "./stranded.ts";

/** Says that some work was not handed in, and shows it so that it can be copied. */
export function StrandedNotice({ work, onDismiss }: { work: Stranded; onDismiss(): void }): VNode {
  // The learner was at the foot of the form, and the notice is above it.
  useEffect(() => scrollTo(0, 0), [work]);
  return (
    <section class={layout.tightCardStack} aria-label={t("stranded.title")}>
      <h2>{t("stranded.title")}</h2>
      <Notice tone="warn" announce="alert">
        {work.refusal ? describeRefusal(work.refusal) : t("stranded.changed")}
      </Notice>
      {work.entries.length > 0 && (
        <details>
          <summary>{t("stranded.typed")}</summary>
          <div class={layout.stack}>
            {work.entries.map((entry, index) => (
              <EntryView key={index} entry={entry} />
            ))}
          </div>
        </details>
      )}
      <div>
        <Button onClick={onDismiss}>{t("stranded.dismiss")}</Button>
      </div>
    </section>
  );
}

function EntryView({ entry }: { entry: Entry }): VNode {
  if (typeof entry === "string") return <p class={typography.verbatim}>{entry}</p>;
  if ("content" in entry) return <p>{entry.name}</p>;
  const { question, answer } = entry;
  if (!question) return <p class={typography.verbatim}>{typeof answer === "string" ? answer : JSON.stringify(answer)}</p>;
  return (
    <div>
      <Prompt question={question} />
      <strong>
        <AnswerDisplay question={question} answer={answer} />
      </strong>
    </div>
  );
}
