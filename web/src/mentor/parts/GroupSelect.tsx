import { t } from "i18next";
import type { VNode } from "preact";
import { Field } from "../../shared/forms/Field.tsx";

/** Picks one of the course's groups, or "" for all its learners. */
export function GroupSelect(props: { value: string; onInput(group: string): void }): VNode {
  return <Field label={t("console.group")} {...props} />;
}
