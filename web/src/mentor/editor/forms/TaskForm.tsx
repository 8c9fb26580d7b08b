import { t } from "i18next";
import type { VNode } from "preact";
import { useContext, useState } from "preact/hooks";
import { Field } from "../../../shared/forms/Field.tsx";
import { useSettled } from "../../../shared/forms/useSettled.ts";
import { flatText } from "../../../shared/markdown/parse.ts";
import { Button } from "../../../shared/ui/Button.tsx";
import { List } from "../../../shared/ui/List.tsx";
import { Loaded } from "../../../shared/ui/Loaded.tsx";
import { optionsOf } from "../../parts/options.ts";
import { nextId } from "../content.ts";
import { FormContext } from "../fields/context.ts";
import { type Choice, LineField, MenuField, NumberField, TextField, TickField } from "../fields/inputs.tsx";
import { Picks, Rows, Texts } from "../fields/lists.tsx";
import { useItems, useOutline } from "../queries.ts";
import type { Slot } from "../slot.ts";
import { MisconceptionMenu } from "./feedback.tsx";
import { Optional } from "./Optional.tsx";

const MATCHES_SHOWN = 8;

export function TaskForm({ of }: { of: Slot }): VNode {
  const { indicators, misconceptions, tasks } = useOutline();
  const type = of.at("type").string;
  return (
    <>
      <TextField of={of} name="title" />
      <TextField of={of} name="body" pictures />
      {type === "lesson" && <Picks of={of} name="indicators" among={indicators} />}
      {type === "quiz" && <QuizFields of={of} />}
      {type === "project" && <ProjectFields of={of} />}
      <Optional of={of} title={t("editor.when")} names={["requires", "opens", "due", "minutes"]}>
        <Picks of={of} name="requires" among={tasks.filter(({ id }) => id !== of.at("id").value)} />
        <LineField of={of} name="opens" />
        <LineField of={of} name="due" />
        <NumberField of={of} name="minutes" />
      </Optional>
      <Optional of={of} title={t("editor.help")} names={["hints", "example"]}>
        <Texts of={of} name="hints" one={t("help.hint")} />
        <TextField of={of} name="example" />
      </Optional>
      <Optional of={of} title={t("editor.more")} names={["objective", "remedies", "exam", "checkpoint", "guidance"]}>
        <TextField of={of} name="objective" />
        <Picks of={of} name="remedies" among={misconceptions} />
        {type !== "lesson" && <TickField of={of} name="exam" />}
        <TickField of={of} name="checkpoint" />
        <TextField of={of} name="guidance" />
      </Optional>
    </>
  );
}

/** A quiz takes whole skills or single questions, so whichever is in use hides the other. */
function QuizFields({ of }: { of: Slot }): VNode {
  const { indicators } = useOutline();
  const { pool = [] } = useContext(FormContext);
  const listed = of.at("questions").strings;
  const hasSkills = of.at("from").list.length > 0;
  return (
    <>
      {(hasSkills || listed.length === 0) && <Picks of={of} name="from" among={indicators} />}
      {(!hasSkills || listed.length > 0) && (
        <Picks of={of} name="questions" among={pool} drawAdder={(add) => <QuestionFinder listed={listed} onPick={add} />} />
      )}
      <NumberField of={of} name="pick" />
    </>
  );
}

interface FinderProps {
  listed: string[];
  onPick(id: string): void;
}

function QuestionFinder(props: FinderProps): VNode {
  const [typed, setTyped] = useState("");
  const words = useSettled(typed.trim());
  return (
    <>
      <Field label={t("editor.findQuestion")} value={typed} onInput={setTyped} />
      {words && <Matches words={words} {...props} />}
    </>
  );
}

function Matches({ words, listed, onPick }: FinderProps & { words: string }): VNode {
  return (
    <Loaded from={useItems({ kind: "questions", q: words })}>
      {(found) => {
        const offered = found.filter(({ id, state }) => state !== "removed" && !listed.includes(id));
        if (offered.length === 0) return <p>{t("editor.nothingFound")}</p>;
        return (
          <List look="spaced">
            {offered.slice(0, MATCHES_SHOWN).map(({ id, title }) => (
              <li key={id}>
                <Button onClick={() => onPick(id)}>+ {flatText(title)}</Button>
              </li>
            ))}
          </List>
        );
      }}
    </Loaded>
  );
}

function ProjectFields({ of }: { of: Slot }): VNode {
  const skills = optionsOf(useOutline().indicators);
  const ways: Choice[] = [
    ["text", t("field.text")],
    ["file", t("editor.aFile")],
    ["url", t("editor.aLink")],
  ];
  return (
    <>
      <Rows of={of} name="deliverables" one={t("editor.part")} blank={(all) => ({ id: nextId("d", all), type: "text" })}>
        {(deliverable) => (
          <>
            <TextField of={deliverable} name="title" />
            <MenuField of={deliverable} name="type" choices={ways} />
          </>
        )}
      </Rows>
      <Rows of={of} name="rubric" one={t("editor.criterion")} blank={(all) => ({ id: nextId("c", all) })}>
        {(criterion) => (
          <>
            <TextField of={criterion} name="text" />
            <MenuField of={criterion} name="indicator" choices={skills} />
            <NumberField of={criterion} name="weight" />
            <TickField of={criterion} name="required" />
            <MisconceptionMenu of={criterion} />
          </>
        )}
      </Rows>
      <TextField of={of} name="starter" />
    </>
  );
}
