import { t } from "i18next";
import type { ComponentChildren, VNode } from "preact";
import { Field } from "../../shared/forms/Field.tsx";
import { Form } from "../../shared/forms/Form.tsx";
import { useFields } from "../../shared/forms/useFields.ts";
import { useSubmission } from "../../shared/forms/useSubmission.ts";
import { GroupField } from "../parts/GroupField.tsx";
import { readTime } from "../parts/time.ts";
import { useConfirm } from "../parts/useConfirm.tsx";

interface Props {
  describeWho(): Promise<string>;
  onRetake(data: { startsAt?: string; group?: string }): Promise<unknown>;
  children?: ComponentChildren;
}

/** Has learners take the course again. The children say who. */
export function RetakeForm({ describeWho, onRetake, children }: Props): VNode {
  const submission = useSubmission();
  const confirm = useConfirm();
  const { values, bind, reset } = useFields({ start: "", group: "" });

  const retake = async () => {
    const startsAt = values.start ? readTime(values.start, "data.startsAt") : undefined;
    const effects = [await describeWho(), t("retake.effect"), t("retake.keeps"), t("console.noUndo")];
    if (!(await confirm({ title: t("retake.ask"), effects, action: t("retake.action") }))) return;
    await onRetake({ startsAt, group: values.group.trim() || undefined });
    reset();
  };
  return (
    <Form submission={submission} onSubmit={retake} action={t("retake.action")}>
      <p>
        {t("retake.effect")} {t("retake.keeps")}
      </p>
      {children}
      <Field
        label={t("retake.start")}
        note={t("console.nowIfEmpty")}
        kind="time"
        {...bind("start")}
        error={submission.errorAt("data.startsAt")}
      />
      <GroupField label={t("retake.group")} {...bind("group")} error={submission.errorAt("data.group")} />
    </Form>
  );
}
