import { t } from "i18next";
import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import type { Turn } from "../../../../client/schema.ts";
import { Field } from "../../shared/forms/Field.tsx";
import { Tick } from "../../shared/forms/Tick.tsx";
import layout from "../../shared/ui/layout.module.css";
import { SimilarEntries } from "./SimilarEntries.tsx";
import { type Saving, useSaving } from "./useSaving.ts";

/** The keeping of a reply as knowledge. */
export interface Keeping {
  on: boolean;
  setOn(on: boolean): void;
  /** What the learner has asked, in order. */
  asked: string[];
  question: string;
  setQuestion(question: string): void;
  saving: Saving;
  /** Saves an answer under the question, unless keeping is off. */
  save(answer: string): Promise<void>;
  reset(): void;
}

/** Of several questions none is picked at first, since only the mentor knows which one the reply answers. */
export function useKeptQuestion(dialogue: Turn[] = []): Keeping {
  const asked = [...new Set(dialogue.filter(({ from }) => from === "learner").map(({ text }) => text.replace(/\s+/g, " ")))];
  const [kept, setKept] = useState<string>();
  const saving = useSaving(kept ?? "");
  return {
    on: kept !== undefined,
    setOn: (on) => setKept(on ? (asked.length === 1 ? asked[0] : "") : undefined),
    asked,
    question: kept ?? "",
    setQuestion: setKept,
    saving,
    async save(answer) {
      if (kept !== undefined) await saving.save(answer);
    },
    reset: () => setKept(undefined),
  };
}

/** The part of a reply's form with which it is kept for every learner. The error is that of the field `question`. */
export function KeepAsKnowledge({ keeping, error }: { keeping: Keeping; error?: string }): VNode {
  const { on, asked, question, setQuestion } = keeping;
  return (
    <>
      <Tick small checked={on} onChange={keeping.setOn}>
        {t("reply.keep")}
      </Tick>
      {on && asked.length > 1 && <QuestionChoice keeping={keeping} />}
      {on && (
        <Field label={t("reply.keptAs")} note={t("reader.everyLearner")} value={question} onInput={setQuestion} error={error} />
      )}
      {on && <SimilarEntries saving={keeping.saving} />}
    </>
  );
}

function QuestionChoice({ keeping: { asked, question, setQuestion } }: { keeping: Keeping }): VNode {
  const group = useId();
  return (
    <fieldset class={layout.tightStack}>
      <legend>{t("knowledge.pick")}</legend>
      {asked.map((text) => (
        <Tick key={text} small group={group} checked={text === question} onChange={() => setQuestion(text)}>
          <span dir="auto">{text}</span>
        </Tick>
      ))}
    </fieldset>
  );
}
