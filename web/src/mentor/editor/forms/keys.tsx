// The fields that say what is right, for each type of question. A step and a part have them too.

import { t } from "i18next";
import type { VNode } from "preact";
import { useId, useRef } from "preact/hooks";
import { Tick } from "../../../shared/forms/Tick.tsx";
import { formatPercent } from "../../../shared/language/format.ts";
import { freshId, type Members, membersOf, nextId } from "../content.ts";
import {
  type Choice,
  Findings,
  LineField,
  MenuField,
  NumberField,
  ProgramField,
  TextField,
  TickField,
  VerbatimField,
} from "../fields/inputs.tsx";
import { Entries, Rows, Texts } from "../fields/lists.tsx";
import { Slot } from "../slot.ts";
import { labelOfType } from "../words.ts";
import { FeedbackFields, MisconceptionMenu } from "./feedback.tsx";
import { Optional } from "./Optional.tsx";

interface Props {
  of: Slot;
}

interface Type {
  Key(props: Props): VNode;
  /** What a new question of the type starts with. */
  blank?(): Members;
  /** The type is only for a whole question, and not for a step or a part. */
  isWhole?: boolean;
}

const blankOption = () => ({ id: freshId() });
const blankOptions = () => ({ options: [blankOption(), blankOption()] });

const TYPES: Record<string, Type> = {
  choice: { Key: Options, blank: blankOptions },
  multi: { Key: Options, blank: blankOptions },
  boolean: { Key: Truth },
  text: { Key: ShortText, blank: () => ({ answer: [""] }) },
  number: { Key: Amount },
  expression: { Key: Expression },
  match: { Key: Pairs },
  order: { Key: Order, blank: () => ({ answer: ["", ""] }) },
  parts: { Key: Parts, isWhole: true },
  open: { Key: Reference, isWhole: true },
  code: { Key: Program, blank: () => ({ language: "python" }), isWhole: true },
};

export const QUESTION_TYPES = Object.keys(TYPES);
export const CLOSED_TYPES = QUESTION_TYPES.filter((type) => !TYPES[type]?.isWhole);

/** The keys that mean the same whatever the type. */
const LASTING = ["id", "prompt", "indicators", "hints", "steps", "solution", "difficulty", "family", "uncounted", "weight"];

/** Returns a question as one of another type, without the old type's key. It may have had the new type earlier. */
export function retyped(content: unknown, type: string | undefined, earlier?: unknown): Members {
  const before = membersOf(content);
  const blank = TYPES[type ?? ""]?.blank?.() ?? {};
  const lasting = [
    ...LASTING,
    ...(type && type !== "open" ? ["feedback", "explanation"] : []),
    ...(blank.options ? ["options"] : []),
  ];
  const kept = Object.entries(before).filter(([key]) => lasting.includes(key));
  return { ...blank, ...membersOf(earlier), ...Object.fromEntries(kept), type };
}

export function TypeMenu({ of, types, none }: Props & { types: string[]; none?: string }): VNode {
  const { value, path } = of.at("type");
  // Each change is saved at once, so going back to a type must bring its key back.
  const earlier = useRef(new Map<string, unknown>()).current;
  const change = (type: unknown) => {
    const nameOf = (each: unknown) => `${of.at("id").string}/${each}`;
    earlier.set(nameOf(value), of.value);
    of.set(retyped(of.value, type as string | undefined, earlier.get(nameOf(type))));
  };
  const slot = new Slot(value, path, change);
  const choices = types.map((type): Choice => [type, labelOfType(type)]);
  return <MenuField slot={slot} label={t("field.type")} choices={none ? [[undefined, none], ...choices] : choices} />;
}

export function KeyFields({ of }: Props): VNode | null {
  const Key = TYPES[of.at("type").string]?.Key;
  return Key ? <Key of={of} /> : null;
}

function shares(): Choice[] {
  return [0.25, 0.5, 0.75, 1].map((share) => [share, formatPercent(share)]);
}

function Options({ of }: Props): VNode {
  const group = useId();
  const isMulti = of.at("type").value === "multi";
  const right = of.at("answer").strings;
  const keyOf = (ids: string[]) => (isMulti ? ids : ids.at(-1));
  const tick = (id: string, isRight: boolean) =>
    of.at("answer").set(keyOf(isRight ? [...right, id] : right.filter((each) => each !== id)));
  // An option that is removed leaves the key with it.
  const { value, path } = of.at("options");
  const options = new Slot(value, path, (changed) => {
    const ids = [changed ?? []].flat().map((option) => membersOf(option).id);
    of.merge({ options: changed, answer: keyOf(right.filter((id) => ids.includes(id))) });
  });
  return (
    <>
      <Rows slot={options} label={t("field.options")} one={t("editor.option")} blank={blankOption}>
        {(option) => {
          const id = option.at("id").string;
          return (
            <>
              <TextField of={option} name="text" />
              <Tick group={isMulti ? undefined : group} checked={right.includes(id)} onChange={(isRight) => tick(id, isRight)}>
                {t("editor.isRight")}
              </Tick>
              <Optional of={option} title={t("editor.ifChosen")} names={["feedback", "misconception", "weight"]}>
                <TextField of={option} name="feedback" label={t("editor.feedbackOnIt")} />
                <MisconceptionMenu of={option} />
                <MenuField
                  of={option}
                  name="weight"
                  label={t("field.score")}
                  choices={[[undefined, t("editor.usual")], ...shares()]}
                />
              </Optional>
            </>
          );
        }}
      </Rows>
      <Findings slot={of.at("answer")} />
      <TickField of={of} name="keepOrder" />
    </>
  );
}

function Truth({ of }: Props): VNode {
  const choices: Choice[] = [
    [true, t("question.true")],
    [false, t("question.false")],
  ];
  return <MenuField of={of} name="answer" choices={choices} />;
}

function Alternatives({ of }: Props): VNode {
  return (
    <Rows of={of} name="alternatives" one={t("editor.alternative")} blank={() => ({})}>
      {(alternative) => (
        <>
          <LineField of={alternative} name="answer" label={t("editor.typed")} />
          <MenuField of={alternative} name="score" choices={[[undefined, formatPercent(0)], ...shares()]} />
          <TextField of={alternative} name="feedback" label={t("editor.feedbackOnIt")} />
          <MisconceptionMenu of={alternative} />
        </>
      )}
    </Rows>
  );
}

function ShortText({ of }: Props): VNode {
  return (
    <>
      <Texts of={of} name="answer" label={t("editor.accepted")} one={t("field.answer")} lines />
      <TickField of={of} name="caseSensitive" />
      <TickField of={of} name="ignoreAccents" />
      <Alternatives of={of} />
    </>
  );
}

function Amount({ of }: Props): VNode {
  return (
    <>
      <LineField of={of} name="answer" note={t("editor.numberNote")} />
      <LineField of={of} name="unit" />
      <LineField of={of} name="tolerance" />
      <Alternatives of={of} />
    </>
  );
}

function Expression({ of }: Props): VNode {
  const forms = (["simplified", "expanded", "factored"] as const).map((form): Choice => [form, t(`form.${form}`)]);
  return (
    <>
      <LineField of={of} name="answer" note={t("editor.expressionNote")} />
      <MenuField of={of} name="form" choices={[[undefined, t("editor.anyForm")], ...forms]} />
      <Alternatives of={of} />
    </>
  );
}

function Pairs({ of }: Props): VNode {
  return (
    <>
      <Entries of={of} name="answer" label={t("editor.pairs")} one={t("editor.pair")} blank="">
        {(left, right) => (
          <>
            <LineField slot={left} label={t("editor.left")} />
            <LineField slot={right} label={t("editor.right")} />
          </>
        )}
      </Entries>
      <Texts of={of} name="distractors" one={t("editor.option")} lines />
    </>
  );
}

function Order({ of }: Props): VNode {
  return <Texts of={of} name="answer" label={t("editor.inOrder")} one={t("editor.item")} />;
}

function Parts({ of }: Props): VNode {
  return (
    <Rows of={of} name="parts" one={t("editor.part")} blank={(parts) => retyped({ id: nextId("p", parts) }, "text")}>
      {(part) => (
        <>
          <TypeMenu of={part} types={CLOSED_TYPES} />
          <TextField of={part} name="prompt" note={t("editor.gapNote", { gap: `[[${part.at("id").string}]]` })} />
          <KeyFields of={part} />
          <Optional of={part} title={t("editor.feedback")} names={["feedback", "explanation", "weight"]}>
            <FeedbackFields of={part} />
            <NumberField of={part} name="weight" />
          </Optional>
        </>
      )}
    </Rows>
  );
}

function Reference({ of }: Props): VNode {
  return (
    <>
      <TextField of={of} name="answer" label={t("editor.modelAnswer")} />
      <Texts of={of} name="criteria" one={t("editor.criterion")} />
    </>
  );
}

function Program({ of }: Props): VNode {
  const language = of.at("language").value === "javascript" ? "javascript" : "python";
  const languages: Choice[] = [
    ["python", "Python"],
    ["javascript", "JavaScript"],
  ];
  return (
    <>
      <MenuField of={of} name="language" choices={languages} />
      <ProgramField language={language} of={of} name="starter" />
      <ProgramField language={language} of={of} name="answer" label={t("editor.modelAnswer")} />
      <Rows of={of} name="tests" one={t("editor.test")} blank={(tests) => ({ id: nextId("t", tests) })}>
        {(test) => (
          <>
            <ProgramField language={language} of={test} name="code" />
            <VerbatimField of={test} name="stdin" />
            <VerbatimField of={test} name="stdout" />
            <TickField of={test} name="hidden" />
            <TextField of={test} name="feedback" />
            <MisconceptionMenu of={test} />
          </>
        )}
      </Rows>
    </>
  );
}
