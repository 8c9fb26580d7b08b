import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import type { Task } from "../../../client/schema.ts";
import { Field, FieldError } from "../shared/forms.tsx";
import { useSubmission } from "../shared/hooks.ts";
import { Inline } from "../shared/Markdown.tsx";
import { HandIn, useWork } from "./attempt.tsx";
import { t } from "./words.ts";

interface TextFile {
  name: string;
  content: string;
}

/** Leaves room in an event's 512 KB for escapes and the other deliverables. */
const FILE_BYTES_MAX = 400 * 1024;

export function ProjectForm({ task }: { task: Task }): VNode {
  const [deliverables, setDeliverables] = useWork<Record<string, string | TextFile>>(task, {});
  const submission = useSubmission();
  const wanted = Object.fromEntries(task.deliverables.map(({ id }) => [id, deliverables[id] ?? null]));
  return (
    <HandIn task={task} submission={submission} event={{ type: "TASK_SUBMITTED", data: { deliverables: wanted } }}>
      <section class="card stack tight">
        <h2>{t("rubric")}</h2>
        <ul class="bullets">
          {task.rubric.map(({ id, text, required }) => (
            <li key={id}>
              <Inline text={text} /> {required && <span class="badge">{t("mustMeet")}</span>}
            </li>
          ))}
        </ul>
      </section>
      {task.deliverables.map(({ id, type, title }) => {
        const shared = { label: title ?? id, error: submission.problem?.at(`data.deliverables.${id}`) };
        const set = (value: string | TextFile) => setDeliverables({ ...deliverables, [id]: value });
        if (type === "file")
          return <FileField key={id} {...shared} file={deliverables[id] as TextFile | undefined} onInput={set} />;
        const look = type === "url" ? ({ kind: "url" } as const) : { rows: 6 };
        return <Field key={id} {...shared} {...look} value={String(deliverables[id] ?? "")} onInput={set} />;
      })}
    </HandIn>
  );
}

function FileField({
  label,
  file,
  error,
  onInput,
}: {
  label: string;
  file?: TextFile;
  error?: string;
  onInput(file: TextFile): void;
}): VNode {
  const id = useId();
  const [refusal, setRefusal] = useState<string>();
  const read = async (input: HTMLInputElement) => {
    const [chosen] = input.files ?? [];
    if (!chosen) return;
    const content = chosen.size <= FILE_BYTES_MAX ? decode(await chosen.arrayBuffer()) : "\0";
    setRefusal(content.includes("\0") ? t("fileTooLarge") : undefined);
    if (!content.includes("\0")) onInput({ name: chosen.name, content });
    input.value = ""; // so that the same file can be chosen again once it is mended
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="file"
        aria-invalid={Boolean(refusal ?? error)}
        aria-describedby={`${id}-state`}
        onChange={(event) => read(event.currentTarget)}
      />
      {(refusal ?? error) ? (
        <FieldError id={`${id}-state`} error={refusal ?? error} />
      ) : (
        <p id={`${id}-state`} class="muted">
          {file && `✓ ${file.name}`}
        </p>
      )}
    </div>
  );
}

/** Notepad's "Unicode" is UTF-16 with a byte order mark. */
function decode(bytes: ArrayBuffer): string {
  const [first, second] = new Uint8Array(bytes);
  return new TextDecoder(first === 0xff && second === 0xfe ? "utf-16le" : "utf-8").decode(bytes);
}
