import type { Question } from "../../../client/schema.ts";
import type { Kind } from "../shared/questions/kind.ts";
import boolean from "./boolean.tsx";
import choice from "./choice.tsx";
import expression from "./expression.tsx";
import match from "./match.tsx";
import multi from "./multi.tsx";
import number from "./number.tsx";
import order from "./order.tsx";
import text from "./text.tsx";

type Part = NonNullable<Question["parts"]>[number];

/** The kinds that can also be a part of a question. */
export const CLOSED_KINDS: Record<Part["type"], Kind> = {
  boolean,
  choice,
  expression,
  match,
  multi,
  number,
  order,
  text,
};
