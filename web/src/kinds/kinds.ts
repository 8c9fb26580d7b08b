import type { Question } from "../../../client/schema.ts";
import type { Kind } from "../shared/questions/kind.ts";
import { CLOSED_KINDS } from "./closed.ts";
import { lazyKind } from "./lazy.ts";
import open from "./open.tsx";

/** One row for each type of question in the API. A row that is missing, or that the API lacks, fails the type check. */
export const KINDS: Record<Question["type"], Kind> = {
  ...CLOSED_KINDS,
  code: lazyKind("code", () => import("./code.tsx")),
  open,
  parts: lazyKind("parts", () => import("./parts.tsx")),
};
