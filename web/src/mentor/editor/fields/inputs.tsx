// The fields for one value each. A field is given the object that it belongs to and its key's name, from which its label follows.
import { t } from "i18next";
import type { VNode } from "preact";
import { useContext, useState } from "preact/hooks";
import { CodeEditor } from "../../../code/CodeEditor.tsx";
import { ErrorText } from "../../../shared/forms/ErrorText.tsx";
import { Field } from "../../../shared/forms/Field.tsx";
import { Select, type SelectOption } from "../../../shared/forms/Select.tsx";
import { Tick } from "../../../shared/forms/Tick.tsx";
import layout from "../../../shared/ui/layout.module.css";
import { withWords, wordsIn } from "../content.ts";
import styles from "../editor.module.css";
import { useOutline } from "../queries.ts";
import type { Slot } from "../slot.ts";
import { type FieldName, labelOf, noteOn } from "../words.ts";
import { FormContext, useFindings } from "./context.ts";
import { PictureButton } from "./PictureButton.tsx";

/** A field is either a member of an object, or a slot with a label, such as one item of a list. */
export type Place = ({ of: Slot; name: FieldName; label?: string } | { slot: Slot; label: string }) & { note?: string };

export function resolve(place: Place): { slot: Slot; label: string; note?: string } {
  if ("slot" in place) return place;
  const { of, name, label, note } = place;
  return { slot: of.at(name), label: label ?? labelOf(name), note: note ?? (label ? undefined : noteOn(name)) };
}

export function Findings({ slot, withParts }: { slot: Slot; withParts?: boolean }): VNode {
  const { error, warning } = useFindings(slot, { withParts });
  return (
    <>
      <ErrorText error={error} />
      {warning && <p class={styles.warning}>{warning}</p>}
    </>
  );
}

interface TypedProps {
  place: Place;
  value: string;
  onInput(value: string): void;
  rows?: number;
}

function Typed({ place, ...props }: TypedProps): VNode {
  const { slot, label, note } = resolve(place);
  const { error, warning } = useFindings(slot);
  return (
    <div class={layout.tightStack}>
      <Field label={label} note={note} error={error} {...props} />
      {warning && <p class={styles.warning}>{warning}</p>}
    </div>
  );
}

/** Markdown that a learner reads, in the form's language. While it is being translated, the original stands below it. */
export function TextField({ pictures, ...place }: Place & { pictures?: boolean }): VNode {
  const { slot, note } = resolve(place);
  const { language } = useContext(FormContext);
  const ofCourse = useOutline().language;
  const words = wordsIn(slot.value, language, ofCourse);
  const write = (typed: string) => slot.set(withWords(slot.value, typed, language, ofCourse));
  const original = language === ofCourse ? "" : wordsIn(slot.value, ofCourse, ofCourse);
  const field = <Typed place={{ ...place, note: original || note }} value={words} onInput={write} rows={pictures ? 6 : 2} />;
  if (!pictures) return field;
  return (
    <div class={layout.tightStack}>
      {field}
      <PictureButton onUploaded={(markdown) => write(`${words.trimEnd()}\n\n${markdown}`.trimStart())} />
    </div>
  );
}

/** One line that is the same in every language, such as a key. A decimal is kept as it was typed. */
export function LineField(place: Place): VNode {
  const { slot } = resolve(place);
  return <Typed place={place} value={slot.string} onInput={(typed) => slot.set(typed || undefined)} />;
}

/** Lines in which every space counts. */
export function VerbatimField(place: Place): VNode {
  const { slot } = resolve(place);
  return (
    <div class={styles.code}>
      <Typed place={place} value={slot.string} onInput={(typed) => slot.set(typed || undefined)} rows={3} />
    </div>
  );
}

export function ProgramField({ language, ...place }: Place & { language: "python" | "javascript" }): VNode {
  const { slot, label } = resolve(place);
  const { error } = useFindings(slot);
  return (
    <CodeEditor
      label={label}
      language={language}
      value={slot.string}
      error={error}
      onInput={(typed) => slot.set(typed || undefined)}
    />
  );
}

/** What is no number is kept as text, for the check to refuse. */
export function NumberField(place: Place): VNode {
  const { slot } = resolve(place);
  const read = (text: string) => (text.trim() && Number.isFinite(Number(text)) ? Number(text) : text || undefined);
  // "0." and "0.50" must stay as they are while they are being typed.
  const [typed, setTyped] = useState(slot.string);
  const type = (text: string) => {
    setTyped(text);
    slot.set(read(text));
  };
  return <Typed place={place} value={read(typed) === slot.value ? typed : slot.string} onInput={type} />;
}

export function TickField(place: Place): VNode {
  const { slot, label } = resolve(place);
  return (
    <div>
      <Tick checked={slot.value === true} onChange={(checked) => slot.set(checked || undefined)}>
        {label}
      </Tick>
      <Findings slot={slot} />
    </div>
  );
}

export type Choice = readonly [value: string | number | boolean | undefined, text: string];

/** A menu. A value that is not on it is shown as it is, so that opening a form changes nothing. */
export function MenuField({ choices, ...place }: Place & { choices: Choice[] }): VNode {
  const { slot, label } = resolve(place);
  const options = choices.map(([value, text]): SelectOption => [String(value ?? ""), text]);
  if (!options.some(([value]) => value === slot.string)) options.unshift([slot.string, slot.string || t("question.choose")]);
  const choose = (chosen: string) => slot.set(choices.find(([value]) => String(value ?? "") === chosen)?.[0]);
  return (
    <div class={layout.tightStack}>
      <Select label={label} value={slot.string} options={options} onInput={choose} />
      <Findings slot={slot} />
    </div>
  );
}
