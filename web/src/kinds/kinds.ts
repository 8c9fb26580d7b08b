import type { Question } from "../../../client/schema.ts";
import type { Kind } from "../shared/questions/kind.ts";
import boolean from "./boolean.tsx";
import choice from "./choice.tsx";
import match from "./match.tsx";
import multi from "./multi.tsx";
import number from "./number.tsx";
import open from "./open.tsx";
import text from "./text.tsx";

/** One row for each type of question in the API. A row that is missing, or that the API lacks, fails the type check. */
export const KINDS: Record<Question["type"], Kind> = {
  boolean,
  choice,
  match,
  multi,
  number,
  open,
  text,
};
