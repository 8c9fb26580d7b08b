import { t } from "i18next";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Learner } from "../../../../client/schema.ts";
import { useApi } from "../../shared/api/context.ts";
import { Field } from "../../shared/forms/Field.tsx";
import { Form } from "../../shared/forms/Form.tsx";
import { useEdits } from "../../shared/forms/useEdits.ts";
import { useSubmission } from "../../shared/forms/useSubmission.ts";
import { GroupField } from "../parts/GroupField.tsx";
import { useIsOwner } from "../parts/useIsOwner.ts";
import { useRefreshLearner } from "../queries.ts";

/** Moves a learner to another group, or corrects their name or address. */
export function DetailsForm({ learner: { learnerId, profile, group = "" } }: { learner: Learner }): VNode {
  const api = useApi();
  const isOwner = useIsOwner();
  const submission = useSubmission();
  const refreshLearner = useRefreshLearner(learnerId);
  const [saved, setSaved] = useState(false);
  const { edits, bind, reset } = useEdits({ group, name: profile.name, email: profile.email ?? "" });
  const isEdited = Object.keys(edits).length > 0;

  const save = async () => {
    if (isEdited) {
      await api.send({ type: "PROFILE_UPDATED", data: { ...edits, group: edits.group?.trim() } }, { learner: learnerId });
      await refreshLearner();
    }
    reset();
    setSaved(true);
  };
  const status = <span role="status">{saved && !isEdited && t("profile.saved")}</span>;

  return (
    <Form submission={submission} onSubmit={save} action={t("profile.save")} aside={status}>
      <GroupField
        label={t("console.group")}
        note={t("manage.groupNote")}
        {...bind("group")}
        error={submission.errorAt("data.group")}
      />
      <Field label={t("profile.name")} {...bind("name")} error={submission.errorAt("data.name")} />
      {isOwner && <Field label={t("profile.email")} kind="email" {...bind("email")} error={submission.errorAt("data.email")} />}
    </Form>
  );
}
