import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { Field } from "../../shared/forms/Field.tsx";
import { useGroups } from "../queries.ts";

interface Props {
  label: string;
  value: string;
  onInput(group: string): void;
  note?: string;
  error?: string;
}

/** Takes the name of a group, which may be a new one. */
export function GroupField(props: Props): VNode {
  const id = useId();
  const groups = useGroups().data?.items ?? [];
  return (
    <>
      <Field {...props} list={id} />
      <datalist id={id}>
        {groups.map(({ name }) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </>
  );
}
