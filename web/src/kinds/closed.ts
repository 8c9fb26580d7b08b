import type { Question } from "../../../client/schema.ts";
import type { Kind } from "../shared/questions/kind.ts";
import boolean from "./boolean.tsx";
import choice from "./choice.tsx";
import { lazyKind } from "./lazy.ts";
import multi from "./multi.tsx";
import number from "./number.tsx";
import text from "./text.tsx";

type Part = NonNullable<Question["parts"]>[number];

/** The kinds that can also be a part of a question. */
export const CLOSED_KINDS: Record<Part["type"], Kind> = {
  boolean,
  choice,
  expression: lazyKind("expression", () => import("./expression.tsx")),
  match: lazyKind("match", () => import("./match.tsx")),
  multi,
  number,
  order: lazyKind("order", () => import("./order.tsx")),
  text,
};
