import type { Question } from "../../../client/schema.ts";
import type { Kind } from "../shared/questions/kind.ts";
import { CLOSED_KINDS } from "./closed.ts";
import open from "./open.tsx";
import parts from "./parts.tsx";

/** One row for each type of question in the API. A row that is missing, or that the API lacks, fails the type check. */
export const KINDS: Record<Question["type"], Kind> = {
  ...CLOSED_KINDS,
  open,
  parts,
};
