import { t } from "i18next";
import type { VNode } from "preact";
import { Select, type SelectOption } from "../../shared/forms/Select.tsx";
import { Folded } from "../parts/Folded.tsx";
import type { RosterField, RosterOptions, RosterPreview } from "../readers/roster.ts";
import styles from "./enrol.module.css";

/** The heading that the teacher has chosen for a field, or "" for none. The reader finds the others by itself. */
export type ChosenColumns = NonNullable<RosterOptions["columns"]>;

const MAIN_FIELDS: RosterField[] = ["learnerId", "name", "firstName", "lastName", "email", "group"];
const OTHER_FIELDS: RosterField[] = ["locale", "timeZone", "startsAt", "goals", "interests"];

interface Props {
  headings: RosterPreview["headings"];
  chosen: ChosenColumns;
  onChange(chosen: ChosenColumns): void;
}

/** Shows which column each field is read from, and lets the teacher say otherwise. */
export function ColumnChoice({ headings, chosen, onChange }: Props): VNode {
  const options = headings.filter(({ name }) => name).map(({ name }): SelectOption => [name, name]);
  const menus = (fields: RosterField[]) => (
    <div class={styles.columns}>
      {fields.map((field) => (
        <Select
          key={field}
          label={t(`rosterField.${field}`)}
          value={chosen[field] ?? headings.find((heading) => heading.field === field)?.name ?? ""}
          options={[["", t("roster.noColumn")], ...options]}
          onInput={(name) => onChange({ ...chosen, [field]: name })}
        />
      ))}
    </div>
  );
  return (
    <fieldset>
      <legend>{t("roster.columns")}</legend>
      {menus(MAIN_FIELDS)}
      <Folded title={t("roster.moreColumns")}>{menus(OTHER_FIELDS)}</Folded>
    </fieldset>
  );
}
