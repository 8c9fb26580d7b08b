import { useState } from "preact/hooks";
import { useApi, useOnAnswer } from "../api/context.ts";
import type { DraftCopy } from "../api/outbox.ts";
import { storageKey } from "./session.ts";
import { load, save } from "./storage.ts";

export type Draft<Value> = [value: Value, setValue: (value: Value | undefined) => void, copy: DraftCopy];

/**
 * State that survives a reload. Setting it to undefined goes back to empty.
 * So does a write that carries its copy, once the server has taken that, unless the draft has changed meanwhile.
 */
export function useDraft<Value>(name: string, empty: Value): Draft<Value> {
  const { session } = useApi();
  const key = storageKey(session, `draft/${name}`);
  const [draft, setDraft] = useState(() => load<Value>(key));
  const value = draft ?? empty;
  const json = JSON.stringify(value);
  useOnAnswer(({ write, problem }) => {
    if (!problem && write.draft?.key === key && write.draft.json === json) setDraft(undefined);
  });
  const setValue = (value: Value | undefined) => {
    save(key, value);
    setDraft(value);
  };
  return [value, setValue, { key, json }];
}
