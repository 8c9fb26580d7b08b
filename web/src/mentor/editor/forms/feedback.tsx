// The fields that say what a learner is told about an answer, and what it shows that they believe.
import { t } from "i18next";
import type { VNode } from "preact";
import { optionsOf } from "../../parts/options.ts";
import { MenuField, TextField } from "../fields/inputs.tsx";
import { useOutline } from "../queries.ts";
import type { Slot } from "../slot.ts";

export function FeedbackFields({ of }: { of: Slot }): VNode {
  return (
    <>
      <TextField of={of} name="feedback" />
      <TextField of={of} name="explanation" label={t("editor.afterRight")} />
    </>
  );
}

/** A misconception that nobody has approved yet is offered only where it is chosen already. */
export function MisconceptionMenu({ of }: { of: Slot }): VNode | null {
  const chosen = of.at("misconception").string;
  const offered = useOutline().misconceptions.filter(({ id, machineDrafted }) => !machineDrafted || id === chosen);
  if (offered.length === 0 && !chosen) return null;
  return <MenuField of={of} name="misconception" choices={[[undefined, t("editor.none")], ...optionsOf(offered)]} />;
}
