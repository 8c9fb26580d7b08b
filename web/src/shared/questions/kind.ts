// A kind of question is a file in src/kinds whose default export is a Kind, with a row in the table there.
import type { VNode } from "preact";
import type { Answer, Question } from "../../../../client/schema.ts";

/** Input lets a learner answer. Value is the shape of the answers that it makes. */
export interface InputProps<Value extends Answer = Answer> {
  question: Question;
  /** The learner's draft, which is undefined until they touch the question. */
  answer: Value | undefined;
  /** What the server found wrong with the answer, in words. */
  error: string | undefined;
  /** The same for one part of the answer, by the part's id. */
  errorIn?(part: string): string | undefined;
  onInput(answer: Value): void;
}

/** Gap lets a learner answer within a sentence, where there is no room for a label or an error. */
export interface GapProps<Value extends Answer = Answer> extends Omit<InputProps<Value>, "error"> {
  /** What a screen reader calls the gap. */
  label: string;
  /** The id of the element that says what is wrong with the answer, if anything is. */
  errorId: string | undefined;
}

/** Display shows an answer that was given, or a key. It may be in any shape that the API takes for the kind. */
export interface DisplayProps {
  question: Question;
  answer: Answer;
}

/**
 * The components are declared as methods, so that kinds with different shapes of answer fit one table.
 * That is safe because a draft goes back only to the kind that made it.
 */
export interface Kind<Value extends Answer = Answer> {
  Input(props: InputProps<Value>): VNode;
  Display(props: DisplayProps): VNode;
  /** Without it, or where fitsGap says no, a part of this kind is answered below the text. */
  Gap?(props: GapProps<Value>): VNode;
  fitsGap?(question: Question): boolean;
}
