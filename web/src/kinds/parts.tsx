// The learner answers several parts, each of a closed kind, and the answer is an object by the parts' ids.

import { t } from "i18next";
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import type { Answer, Question } from "../../../client/schema.ts";
import { ErrorText } from "../shared/forms/ErrorText.tsx";
import { LiftedText } from "../shared/markdown/insets.ts";
import { flatText } from "../shared/markdown/parse.ts";
import { isBlank } from "../shared/questions/blank.ts";
import { byId } from "../shared/questions/byId.ts";
import { Lines } from "../shared/questions/displays.tsx";
import { Blank } from "../shared/questions/gaps.tsx";
import type { DisplayProps, InputProps, Kind } from "../shared/questions/kind.ts";
import shared from "../shared/questions/questions.module.css";
import { InlineMarkdown, Markdown } from "../shared/ui/Markdown.tsx";
import { Notice } from "../shared/ui/Notice.tsx";
import typography from "../shared/ui/typography.module.css";
import { CLOSED_KINDS } from "./closed.ts";
import styles from "./kinds.module.css";

type Answers = Record<string, Answer>;

interface Part {
  /** Advice names a part by this number. */
  number: number;
  question: Question;
  /** A tab that was open during a deploy can meet a kind that it has no row for. */
  kind: Kind | undefined;
}

function partsOf({ parts = [] }: Question): Part[] {
  return parts.map((part, index) => ({ number: index + 1, question: { prompt: "", ...part }, kind: CLOSED_KINDS[part.type] }));
}

/** It shows the prompt too. A part that has no gap there, or is too large for one, is answered below it. */
function Input({ question, answer: answers = {}, error, errorIn, onInput }: InputProps<Answers>): VNode {
  const errorPrefix = useId();
  const parts = partsOf(question);
  const ids = parts.map((part) => part.question.id);
  const text = new LiftedText(question.prompt, ids);
  const isInText = ({ question, kind }: Part) => kind?.Gap && text.hasGap(question.id) && (kind.fitsGap?.(question) ?? true);
  const propsOf = ({ question }: Part): InputProps => ({
    question,
    answer: byId(answers, question.id),
    error: errorIn?.(question.id),
    onInput: (answer) => onInput({ ...answers, [question.id]: answer }),
  });

  const drawGap = (id: string) => {
    const part = parts[ids.indexOf(id)];
    if (!part?.kind) return null;
    const props = propsOf(part);
    if (!part.kind.Gap || !isInText(part)) {
      return <Blank number={part.number}>{!isBlank(props.answer) && <PartDisplay part={part} answer={props.answer} />}</Blank>;
    }
    return (
      <span class={shared.gap}>
        {parts.length > 1 && (
          <span class={shared.partNumber} aria-hidden="true">
            ({part.number})
          </span>
        )}
        <part.kind.Gap {...props} label={labelOf(part)} errorId={props.error && errorPrefix + part.number} />
      </span>
    );
  };

  return (
    <>
      <Markdown authored text={question.prompt} gaps={{ ids, draw: drawGap }} />
      {parts.map((part) =>
        isInText(part) ? (
          <GapNotes key={part.number} part={part} error={propsOf(part).error} errorId={errorPrefix + part.number} />
        ) : (
          <PartInput key={part.number} part={part} input={propsOf(part)} />
        ),
      )}
      {!ids.some((id) => errorIn?.(id)) && <ErrorText error={error} />}
    </>
  );
}

function labelOf({ number, question }: Part): string {
  const name = t("question.part", { number });
  const prompt = flatText(question.prompt);
  return prompt ? `${name}: ${prompt}` : name;
}

/** What a gap has no room for: its own prompt, and what is wrong with its answer. */
function GapNotes({ part, error, errorId }: { part: Part; error: string | undefined; errorId: string }): VNode {
  const name = t("question.part", { number: part.number });
  return (
    <>
      {part.question.prompt && (
        <p class={typography.muted}>
          {name}: <InlineMarkdown authored text={part.question.prompt} />
        </p>
      )}
      <ErrorText id={errorId} error={error && `${name}: ${error}`} />
    </>
  );
}

function PartInput({ part: { number, question, kind }, input }: { part: Part; input: InputProps }): VNode {
  return (
    <fieldset class={styles.part}>
      <legend>
        <span class={typography.muted}>{t("question.part", { number })}</span> <Markdown authored text={question.prompt} />
      </legend>
      {kind ? <kind.Input {...input} /> : <Notice tone="warn">{t("question.cannotAsk")}</Notice>}
    </fieldset>
  );
}

function Display({ question, answer }: DisplayProps): VNode {
  // An answer that was left blank may be a text.
  const answers = typeof answer === "object" ? (answer as Answers) : {};
  return (
    <Lines>
      {partsOf(question).map((part) => (
        <span key={part.number}>
          <span class={typography.muted}>
            ({part.number}) <InlineMarkdown authored text={part.question.prompt} />
          </span>{" "}
          <PartDisplay part={part} answer={byId(answers, part.question.id)} />
        </span>
      ))}
    </Lines>
  );
}

function PartDisplay({ part: { question, kind }, answer }: { part: Part; answer: Answer | undefined }): VNode {
  if (answer === undefined || isBlank(answer)) return <em>{t("question.skipped")}</em>;
  if (!kind) return <em>{t("question.cannotShow")}</em>;
  return <kind.Display question={question} answer={answer} />;
}

export default { Input, Display } satisfies Kind<Answers>;
