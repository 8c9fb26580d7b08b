import { useState } from "preact/hooks";
import { useApi } from "../api/context.ts";
import { storageKey } from "./session.ts";
import { load, save } from "./storage.ts";

export type Draft<Value> = [value: Value, setValue: (value: Value | undefined) => void];

/** State that survives a reload. Setting it to undefined goes back to empty. */
export function useDraft<Value>(name: string, empty: Value): Draft<Value> {
  const { session } = useApi();
  const key = storageKey(session, `draft/${name}`);
  const [draft, setDraft] = useState(() => load<Value>(key));
  const setValue = (value: Value | undefined) => {
    save(key, value);
    setDraft(value);
  };
  return [draft ?? empty, setValue];
}
