/** Looks a value up by an id from the course. An id may be a word such as "constructor", which every plain object inherits. */
export function byId<Value>(values: Record<string, Value> | undefined, id: string): Value | undefined {
  return values && Object.hasOwn(values, id) ? values[id] : undefined;
}
