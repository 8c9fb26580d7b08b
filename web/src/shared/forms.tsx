import type { ComponentChildren, VNode } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import type { Problem } from "./api.ts";
import type { Resource, Submission } from "./hooks.ts";
import { t } from "./words.ts";

export function explain(problem: Problem): string {
  return problem.status === 0 ? t("offline") : problem.message;
}

/** Shows a resource, or that it is on its way, or why it is not. */
export function Loaded<Value>({
  from,
  children,
}: {
  from: Resource<Value>;
  children: (value: Value) => ComponentChildren;
}): VNode {
  if (from.value !== undefined) return <>{children(from.value)}</>;
  if (!from.problem)
    return (
      <p class="empty" role="status">
        {t("loading")}
      </p>
    );
  return (
    <div class="notice bad" role="alert">
      <p>{explain(from.problem)}</p>
      <button type="button" onClick={from.retry}>
        {t("retry")}
      </button>
    </div>
  );
}

interface FormProps {
  submission: Submission;
  onSubmit(): Promise<unknown>;
  action: string;
  /** Other buttons, shown beside the one that submits. */
  aside?: ComponentChildren;
  children?: ComponentChildren;
}

/** A form that also submits on Ctrl+Enter, and takes the user to the first field that was refused. */
export function Form({ submission, onSubmit, action, aside, children }: FormProps): VNode {
  const form = useRef<HTMLFormElement>(null);
  const { problem, busy } = submission;
  useEffect(() => form.current?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus(), [problem]);
  return (
    <form
      ref={form}
      noValidate
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        submission.run(onSubmit);
      }}
      onKeyDown={(event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && form.current?.requestSubmit()}
    >
      {children}
      {problem && (
        <p class="notice bad" role="alert">
          {problem.errors.length > 0 ? t("checkFields") : explain(problem)}
        </p>
      )}
      <div class="row">
        <button type="submit" class="primary" aria-disabled={busy}>
          {action}
        </button>
        {aside}
      </div>
    </form>
  );
}

interface FieldProps {
  label: ComponentChildren;
  value: string;
  onInput(value: string): void;
  error?: string;
  rows?: number;
  kind?: "url" | "date" | "decimal";
  list?: string;
}

/** The API words its refusals in English, so the commonest is translated here. */
const localised = (error: string) => (/must not be empty|is required/.test(error) ? t("required") : error);

export function FieldError({ id, error }: { id: string; error?: string }): VNode | null {
  return error ? (
    <p id={id} class="error">
      {localised(error)}
    </p>
  ) : null;
}

export function Field({ label, value, onInput, error, rows, kind, list }: FieldProps): VNode {
  const id = useId();
  const shared = {
    id,
    value,
    "aria-invalid": Boolean(error),
    "aria-describedby": error && `${id}-error`,
    onInput: (event: { currentTarget: { value: string } }) => onInput(event.currentTarget.value),
  };
  const typed = kind === "date" ? { type: "date" } : { inputMode: kind, list, autoComplete: "off", autoCapitalize: "off" };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {rows ? <textarea {...shared} rows={rows} /> : <input {...shared} {...(typed as object)} />}
      <FieldError id={`${id}-error`} error={error} />
    </div>
  );
}

interface SelectProps {
  label: ComponentChildren;
  value: string;
  options: [value: string, text: string][];
  onInput(value: string): void;
}

export function Select({ label, value, options, onInput }: SelectProps): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onInput(event.currentTarget.value)}>
        {options.map(([key, text]) => (
          <option key={key} value={key}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

interface TickProps {
  /** Ticks with one group are radio buttons. */
  group?: string;
  checked: boolean;
  onChange(checked: boolean): void;
  children: ComponentChildren;
}

export function Tick({ group, checked, onChange, children }: TickProps): VNode {
  const change = (event: { currentTarget: { checked: boolean } }) => onChange(event.currentTarget.checked);
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: either branch is the control
    <label class="tick">
      {group ? (
        <input type="radio" name={group} checked={checked} onChange={change} />
      ) : (
        <input type="checkbox" checked={checked} onChange={change} />
      )}
      {children}
    </label>
  );
}
