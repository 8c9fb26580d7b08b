import { useState } from "preact/hooks";

/** Holds what was changed in a form of stored values. Sending only that undoes nothing that was set elsewhere. */
export function useEdits<Values extends object>(stored: Values) {
  const [edits, setEdits] = useState<Partial<Values>>({});
  const values = { ...stored, ...edits };
  return {
    edits,
    /** Returns the props that tie a control to one of the values. */
    bind: <Name extends keyof Values>(name: Name) => ({
      value: values[name] as Values[Name],
      onInput: (value: Values[Name]) => setEdits({ ...edits, [name]: value }),
    }),
    reset: () => setEdits({}),
  };
}
