import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Finding, Named } from "../../../../../client/schema.ts";
import type { Slot } from "../slot.ts";

/** What every field of one item's form needs. */
export interface FormState {
  /** The language whose texts are shown and written. */
  language: string;
  errors: Finding[];
  warnings: Finding[];
  /** The questions that a quiz draws on. */
  pool?: Named[];
}

export const FormContext = createContext<FormState>({ language: "", errors: [], warnings: [] });

/** Returns what the check says of a slot. A slot whose parts have fields of their own leaves their findings to them. */
export function useFindings({ path }: Slot, { withParts = true } = {}): { error?: string; warning?: string } {
  const { errors, warnings } = useContext(FormContext);
  const isHere = ({ field }: Finding) =>
    field === path || (withParts && (field.startsWith(`${path}.`) || field.startsWith(`${path}[`)));
  return { error: errors.find(isHere)?.message, warning: warnings.find(isHere)?.message };
}
