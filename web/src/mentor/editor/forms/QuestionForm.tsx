import { t } from "i18next";
import type { VNode } from "preact";
import { nextId } from "../content.ts";
import { type Choice, LineField, MenuField, TextField, TickField } from "../fields/inputs.tsx";
import { Entries, Picks, Rows, Texts } from "../fields/lists.tsx";
import { useOutline } from "../queries.ts";
import type { Slot } from "../slot.ts";
import { FeedbackFields } from "./feedback.tsx";
import { CLOSED_TYPES, KeyFields, QUESTION_TYPES, TypeMenu } from "./keys.tsx";
import { Optional } from "./Optional.tsx";

const TEMPLATE_TYPES = ["number", "choice", "multi", "parts"];

export function QuestionForm({ of }: { of: Slot }): VNode {
  const type = of.at("type").string;
  const difficulties: Choice[] = [
    [0.2, t("editor.easy")],
    [undefined, t("editor.medium")],
    [0.8, t("editor.hard")],
  ];
  return (
    <>
      <TypeMenu of={of} types={QUESTION_TYPES} />
      <TextField of={of} name="prompt" pictures />
      <KeyFields of={of} />
      <Picks of={of} name="indicators" among={useOutline().indicators} />
      {type !== "open" && (
        <Optional of={of} title={t("editor.feedback")} names={["feedback", "explanation"]}>
          <FeedbackFields of={of} />
        </Optional>
      )}
      <Optional of={of} title={t("editor.help")} names={["hints", "steps", "solution"]}>
        <Texts of={of} name="hints" one={t("help.hint")} />
        <Steps of={of} />
        <TextField of={of} name="solution" />
      </Optional>
      {TEMPLATE_TYPES.includes(type) && <Variables of={of} />}
      <Optional of={of} title={t("editor.more")} names={["family", "uncounted"]}>
        <MenuField of={of} name="difficulty" choices={difficulties} />
        <LineField of={of} name="family" />
        <TickField of={of} name="uncounted" />
      </Optional>
    </>
  );
}

function Steps({ of }: { of: Slot }): VNode {
  return (
    <Rows of={of} name="steps" one={t("editor.step")} blank={(steps) => ({ id: nextId("s", steps) })}>
      {(step) => (
        <>
          <TypeMenu of={step} types={[...CLOSED_TYPES, "parts"]} none={t("editor.onlyRead")} />
          <TextField of={step} name="prompt" label={t("field.text")} />
          <KeyFields of={step} />
          {step.at("type").string && (
            <Optional of={step} title={t("editor.feedback")} names={["feedback", "explanation"]}>
              <FeedbackFields of={step} />
            </Optional>
          )}
        </>
      )}
    </Rows>
  );
}

function Variables({ of }: { of: Slot }): VNode {
  const note = t("editor.variablesNote", { example: "{{a}}", interpolation: { skipOnVariables: true } });
  return (
    <Optional of={of} title={t("editor.template")} names={["variables"]}>
      <Entries of={of} name="variables" note={note} one={t("editor.variable")} blank={{}}>
        {(name, range) => (
          <>
            <LineField slot={name} label={t("field.title")} />
            {range.at("values").value ? (
              <Texts of={range} name="values" one={t("editor.item")} lines />
            ) : (
              <>
                <LineField of={range} name="from" label={t("editor.least")} />
                <LineField of={range} name="to" />
                <LineField of={range} name="step" />
              </>
            )}
          </>
        )}
      </Entries>
      <Texts of={of} name="where" one={t("editor.condition")} lines />
    </Optional>
  );
}
