// How a draft on this device and the server's become one. Each answer or deliverable is a field, and is merged whole.

import { isBlank } from "../questions/blank.ts";
import { byId } from "../questions/byId.ts";

/** A draft's fields, by the id of their question or deliverable. */
export type Fields<Value = unknown> = Record<string, Value | undefined>;

export interface Versions {
  /** The draft as it is here. */
  fields: Fields;
  /** The draft as the server had it when the two last agreed. */
  base: Fields;
  /** What was written here, in fields that another device changed first. */
  displaced: Fields;
}

export function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

export function hasChanges({ fields, base }: Versions): boolean {
  return Object.keys(fields).some((id) => !isSame(fields[id], base[id]));
}

/**
 * Takes in what other devices have saved. Where both sides changed a field, the saved one stands and this one is set aside.
 * A field of `ours` came from this device, so it is no change of theirs.
 */
export function merge(local: Versions, saved: Fields, ours: Fields = {}): Versions {
  const fields = { ...local.fields };
  const displaced = { ...local.displaced };
  for (const [id, theirs] of Object.entries(saved)) {
    const mine = byId(fields, id);
    const isNews = ![local.base[id], ours[id], mine].some((known) => isSame(known, theirs));
    if (!isNews) continue;
    if (!isSame(mine, local.base[id]) && !isBlank(mine)) displaced[id] = mine;
    fields[id] = theirs;
  }
  return { fields, displaced, base: { ...local.base, ...saved } };
}

/** Another front end may have saved any JSON as a draft. */
export function fieldsIn(draft: unknown): Fields {
  return typeof draft === "object" && draft !== null && !Array.isArray(draft) ? (draft as Fields) : {};
}
