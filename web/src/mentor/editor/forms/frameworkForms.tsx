// The forms of what a course's tasks and questions hang on: its skills, goals, misconceptions and settings.

import { t } from "i18next";
import type { VNode } from "preact";
import { optionsOf } from "../../parts/options.ts";
import { freshId } from "../content.ts";
import { type Choice, MenuField, NumberField, TextField } from "../fields/inputs.tsx";
import { Entries, Picks, Rows } from "../fields/lists.tsx";
import { useOutline } from "../queries.ts";
import { Slot } from "../slot.ts";
import { labelOf, noteOn } from "../words.ts";
import { Optional } from "./Optional.tsx";

const TEXT_SETTINGS = ["title", "contact", "credit", "guidance"];
/** The settings that have a form. */
export const SETTINGS = [...TEXT_SETTINGS, "policy"];

export function CompetencyForm({ of }: { of: Slot }): VNode {
  const { indicators } = useOutline();
  return (
    <>
      <TextField of={of} name="title" />
      <Rows of={of} name="indicators" one={t("field.indicator")} blank={() => ({ id: freshId() })}>
        {(skill) => (
          <>
            <TextField of={skill} name="title" />
            <Optional of={skill} title={t("editor.when")} names={["requires"]}>
              <Picks of={skill} name="requires" among={indicators.filter(({ id }) => id !== skill.at("id").value)} />
            </Optional>
          </>
        )}
      </Rows>
    </>
  );
}

export function GoalForm({ of }: { of: Slot }): VNode {
  const { indicators, tasks } = useOutline();
  const levels = [1, 2, 3, 4].map((level): Choice => [level, String(level)]);
  const usualLevel = 2;
  return (
    <>
      <TextField of={of} name="title" />
      <Entries of={of} name="targets" one={t("field.indicator")} blank={usualLevel}>
        {(skill, level) => (
          <>
            <MenuField slot={skill} label={t("field.indicator")} choices={optionsOf(indicators)} />
            <MenuField
              slot={new Slot(level.value ?? usualLevel, level.path, level.set)}
              label={t("editor.level")}
              choices={levels}
            />
          </>
        )}
      </Entries>
      <Picks of={of} name="tasks" among={tasks} />
    </>
  );
}

export function MisconceptionForm({ of }: { of: Slot }): VNode {
  return (
    <>
      <TextField of={of} name="title" label={t("amend.wrongIdea")} />
      <TextField of={of} name="explanation" />
      <MenuField of={of} name="indicator" choices={optionsOf(useOutline().indicators)} />
    </>
  );
}

export function SettingForm({ of, id }: { of: Slot; id: string }): VNode | null {
  if (TEXT_SETTINGS.includes(id)) return <TextField slot={of} label={labelOf(id)} note={noteOn(id)} />;
  if (id !== "policy") return null;
  const solutions: Choice[] = [
    [undefined, t("editor.never")],
    ["afterAttempts", t("editor.afterAttempts")],
    ["afterTry", t("editor.afterTry")],
  ];
  return (
    <>
      <NumberField of={of} name="passMark" />
      <NumberField of={of} name="maxAttempts" />
      <MenuField of={of} name="solutions" choices={solutions} />
    </>
  );
}
