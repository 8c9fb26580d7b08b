import { t } from "i18next";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Knowledge } from "../../../../client/schema.ts";
import { Field } from "../../shared/forms/Field.tsx";
import { Form } from "../../shared/forms/Form.tsx";
import { useSubmission } from "../../shared/forms/useSubmission.ts";
import { Button } from "../../shared/ui/Button.tsx";
import { SimilarEntries } from "./SimilarEntries.tsx";
import { useSaving } from "./useSaving.ts";

interface Props {
  /** What the fields begin with. With an id, the form edits that entry. */
  start: { id?: string; question: string; answer: string };
  /** Is called with the entry as it was saved, or with nothing after Cancel. */
  onClose(saved?: Knowledge): void;
}

export function EntryForm({ start, onClose }: Props): VNode {
  const submission = useSubmission();
  const [question, setQuestion] = useState(start.question);
  const [answer, setAnswer] = useState(start.answer);
  const saving = useSaving(question, start.id);
  // The button that opened the form is gone, so the focus needs a new place.
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => box.current?.querySelector<HTMLElement>(start.question ? "textarea" : "input")?.focus(), []);

  const save = async () => onClose(await saving.save(answer));
  const cancel = <Button onClick={() => onClose()}>{t("console.cancel")}</Button>;
  return (
    <div ref={box}>
      <Form submission={submission} onSubmit={save} action={t("knowledge.save")} aside={cancel}>
        <Field label={t("knowledge.question")} value={question} onInput={setQuestion} error={submission.errorAt("question")} />
        <SimilarEntries saving={saving} isEdit={Boolean(start.id)} />
        <Field
          label={t("knowledge.answer")}
          note={t("reader.everyLearner")}
          rows={4}
          value={answer}
          onInput={setAnswer}
          error={submission.errorAt("answer")}
        />
      </Form>
    </div>
  );
}
