import { t } from "i18next";
import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { ErrorText } from "../../shared/forms/ErrorText.tsx";
import { Labelled } from "../../shared/forms/Labelled.tsx";
import typography from "../../shared/ui/typography.module.css";

export interface TextFile {
  name: string;
  content: string;
}

/** This leaves room in an event's 512 KB for escapes and the other deliverables. */
const FILE_BYTES_MAX = 400 * 1024;

interface Props {
  label: string;
  file: TextFile | undefined;
  error: string | undefined;
  onInput(file: TextFile): void;
}

export function FileField({ label, file, error, onInput }: Props): VNode {
  const id = useId();
  const noteId = `${id}-note`;
  const [refused, setRefused] = useState(false);
  const shownError = refused ? t("task.fileTooLarge") : error;

  const choose = async (input: HTMLInputElement) => {
    const chosen = input.files?.[0];
    if (!chosen) return;
    const content = await readText(chosen);
    setRefused(content === undefined);
    if (content !== undefined) onInput({ name: chosen.name, content });
    // Clearing the input lets the same file be chosen again once it is mended.
    input.value = "";
  };

  return (
    <Labelled id={id} label={label}>
      <input
        id={id}
        type="file"
        aria-invalid={Boolean(shownError)}
        aria-describedby={noteId}
        onChange={(event) => choose(event.currentTarget)}
      />
      {shownError ? (
        <ErrorText id={noteId} error={shownError} />
      ) : (
        <p id={noteId} class={typography.muted}>
          {file && `✓ ${file.name}`}
        </p>
      )}
    </Labelled>
  );
}

/** Returns undefined for a file that is too large or is not text. */
async function readText(file: File): Promise<string | undefined> {
  if (file.size > FILE_BYTES_MAX) return undefined;
  const bytes = new Uint8Array(await file.arrayBuffer());
  // Notepad's "Unicode" is UTF-16, and says so with a byte order mark.
  const isUtf16 = bytes[0] === 0xff && bytes[1] === 0xfe;
  const text = new TextDecoder(isUtf16 ? "utf-16le" : "utf-8").decode(bytes);
  return text.includes("\0") ? undefined : text;
}
