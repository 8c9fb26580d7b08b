// Lets an owner improve a question from an answer that learners give. Each change is published by itself, and at once.

import { t } from "i18next";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Amendment, Spread, SpreadRow } from "../../../../client/schema.ts";
import { useApi } from "../../shared/api/context.ts";
import { Field } from "../../shared/forms/Field.tsx";
import { Form } from "../../shared/forms/Form.tsx";
import { Select, type SelectOption } from "../../shared/forms/Select.tsx";
import { useFields } from "../../shared/forms/useFields.ts";
import { useSubmission } from "../../shared/forms/useSubmission.ts";
import { Button } from "../../shared/ui/Button.tsx";
import { Loaded } from "../../shared/ui/Loaded.tsx";
import layout from "../../shared/ui/layout.module.css";
import typography from "../../shared/ui/typography.module.css";
import { useStartJob } from "../jobs/queries.ts";
import { ActionButton } from "../parts/ActionButton.tsx";
import { optionsOf } from "../parts/options.ts";
import { useConfirm } from "../parts/useConfirm.tsx";
import { useOutlineQuery, useRereadDraft } from "./queries.ts";
import { reword } from "./words.ts";

/** The types of question that have a place for one more answer. */
const EXTENSIBLE = ["choice", "text", "number", "expression"];
/** Stands in the menu for a misconception that is to be written. No id can be blank. */
const NEW_IDEA = " ";

type Decision = Omit<Amendment, "questionId" | "answer">;

interface Props {
  spread: Spread;
  row: SpreadRow;
  onChanged(): void;
}

export function AnswerActions({ spread, row, onChanged }: Props): VNode | null {
  const api = useApi();
  const confirm = useConfirm();
  const startJob = useStartJob();
  const reread = useRereadDraft();
  const [stage, setStage] = useState<"writing" | "written">();
  const { id: questionId, type } = spread.question;
  if (spread.template || row.scoreNow === null || row.scoreNow === 1) return null;

  const amend = async (decision: Decision) => {
    await api.call("post", "/amendments", {}, { questionId, answer: row.answer, ...decision }).catch(reword);
    // A new key also takes marks away, so its regrade is tried dry first.
    if (decision.verdict !== "foreseen") {
      await startJob({ kind: "regrade", regrade: { questionId }, dryRun: decision.verdict === "key" });
    }
    await reread();
    onChanged();
  };
  const decide = async (verdict: "accepted" | "key") => {
    const effects = [t(`amend.${verdict}Does`), t("amend.atOnce")];
    if (await confirm({ title: t(`amend.${verdict}`), effects, action: t(`amend.${verdict}`) })) await amend({ verdict });
  };
  const foresee = async (decision: Decision) => {
    await amend(decision);
    setStage("written");
  };

  if (stage === "writing") return <FeedbackForm onSubmit={foresee} onCancel={() => setStage(undefined)} />;
  const mayBeKey = spread.likelyWrongKey && row === spread.rows[0] && type !== "parts";
  const canBeAdded = EXTENSIBLE.includes(type) && row.count > 0;
  return (
    <div class={layout.row}>
      {mayBeKey && <ActionButton onClick={() => decide("key")}>{t("amend.key")}</ActionButton>}
      {canBeAdded && <ActionButton onClick={() => decide("accepted")}>{t("amend.accepted")}</ActionButton>}
      {canBeAdded && <Button onClick={() => setStage("writing")}>{t("amend.foreseen")}</Button>}
      {stage === "written" && <span role="status">{t("amend.done")}</span>}
    </div>
  );
}

function FeedbackForm({ onSubmit, onCancel }: { onSubmit(decision: Decision): Promise<void>; onCancel(): void }): VNode {
  const submission = useSubmission();
  const { values, bind } = useFields({ feedback: "", misconception: "", title: "", explanation: "" });
  const { feedback, misconception, title, explanation } = values;
  const isNew = misconception === NEW_IDEA;
  const submit = () =>
    onSubmit({ verdict: "foreseen", feedback, ...(isNew ? { newMisconception: { title, explanation } } : { misconception }) });
  const cancel = <Button onClick={onCancel}>{t("console.cancel")}</Button>;
  const errorIn = (name: string) => submission.errorAt(`newMisconception.${name}`) ?? submission.errorAt(name);
  // A finding about the question itself belongs to no field here.
  const aboutQuestion = submission.problem?.errors.find(({ file }) => file?.startsWith("questions/"))?.message;
  return (
    <Form submission={submission} onSubmit={submit} action={t("publishing.publish")} aside={cancel}>
      <Field label={t("editor.feedbackOnIt")} rows={2} error={errorIn("feedback") ?? aboutQuestion} {...bind("feedback")} />
      <Loaded from={useOutlineQuery()}>
        {({ misconceptions }) => {
          const known = optionsOf(misconceptions.filter((each) => !each.machineDrafted));
          const options: SelectOption[] = [["", t("editor.none")], [NEW_IDEA, t("amend.newIdea")], ...known];
          return <Select label={t("field.misconception")} options={options} {...bind("misconception")} />;
        }}
      </Loaded>
      {isNew && <Field label={t("amend.wrongIdea")} error={errorIn("title")} {...bind("title")} />}
      {isNew && <Field label={t("field.explanation")} rows={3} error={errorIn("explanation")} {...bind("explanation")} />}
      <p class={typography.muted}>{t("amend.atOnce")}</p>
    </Form>
  );
}
