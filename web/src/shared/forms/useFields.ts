import { useState } from "preact/hooks";

export interface Fields<Name extends string> {
  values: Record<Name, string>;
  /** Returns the props that tie a Field or a Select to one of the values. */
  bind(name: Name): { value: string; onInput(value: string): void };
  reset(): void;
}

/** Holds the values of a form's fields. */
export function useFields<Name extends string>(initial: Record<Name, string>): Fields<Name> {
  const [values, setValues] = useState(initial);
  return {
    values,
    bind: (name) => ({
      value: values[name],
      onInput: (value) => setValues({ ...values, [name]: value }),
    }),
    reset: () => setValues(initial),
  };
}
