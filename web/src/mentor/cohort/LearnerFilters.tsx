// The search box and the menu of groups above a table of learners.
import { t } from "i18next";
import type { VNode } from "preact";
import { Field } from "../../shared/forms/Field.tsx";
import type { Fields } from "../../shared/forms/useFields.ts";
import { useSettled } from "../../shared/forms/useSettled.ts";
import { Empty } from "../../shared/ui/Empty.tsx";
import { GroupSelect } from "../parts/GroupSelect.tsx";
import { useFilters } from "../parts/usePlace.ts";
import styles from "./LearnerFilters.module.css";

/** Returns the filters as the API takes them, and the means to bind their fields. */
export function useLearnerFilters() {
  const { values, bind } = useFilters({ q: "", group: "" });
  const q = useSettled(values.q.trim());
  return { filters: { q, group: values.group }, bind };
}

export function LearnerFilters({ bind }: Pick<Fields<"q" | "group">, "bind">): VNode {
  return (
    <div class={styles.filters}>
      <Field label={t("cohort.search")} {...bind("q")} />
      <GroupSelect {...bind("group")} />
    </div>
  );
}

/** Stands in the place of a table that has no rows. */
export function NoLearners({ search }: { search: string }): VNode {
  return <Empty announce="status">{search ? t("cohort.noMatch") : t("cohort.empty")}</Empty>;
}
