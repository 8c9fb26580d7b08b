import { t } from "i18next";
import type { VNode } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import { ErrorText } from "../../shared/forms/ErrorText.tsx";
import { Labelled } from "../../shared/forms/Labelled.tsx";
import typography from "../../shared/ui/typography.module.css";

export interface TextFile {
  name: string;
  content: string;
}

/** This leaves room in an event's 512 KB for escapes and the other deliverables. */
const FILE_BYTES_MAX = 400 * 1024;

type Fault = "tooLarge" | "notUtf8";

interface Props {
  label: string;
  file: TextFile | undefined;
  /** The name of the file that the last attempt had. */
  lastName?: string;
  error: string | undefined;
  /** A file that is refused takes away the one before, which would else be handed in in its place. */
  onInput(file: TextFile | undefined): void;
}

export function FileField({ label, file, lastName, error, onInput }: Props): VNode {
  const id = useId();
  const noteId = `${id}-note`;
  const [fault, setFault] = useState<Fault>();
  // The server's error is about the file that was sent, and not about one that is chosen after it.
  const [chosenSinceError, setChosenSinceError] = useState(false);
  useEffect(() => setChosenSinceError(false), [error]);
  const serverError = chosenSinceError ? undefined : error;
  const shownError = fault ? t(`file.${fault}`) : serverError;

  const choose = async (input: HTMLInputElement) => {
    const chosen = input.files?.[0];
    if (!chosen) return;
    const read = await readFile(chosen);
    setFault(read.fault);
    setChosenSinceError(true);
    onInput(read.file);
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
          {file ? `✓ ${file.name}` : lastName && t("file.chooseAgain", { name: lastName })}
        </p>
      )}
    </Labelled>
  );
}

async function readFile(file: File): Promise<{ file?: TextFile; fault?: Fault }> {
  if (file.size > FILE_BYTES_MAX) return { fault: "tooLarge" };
  const bytes = new Uint8Array(await file.arrayBuffer());
  const content = new TextDecoder(encodingOf(bytes)).decode(bytes);
  // U+FFFD stands for bytes that could not be read, here or by an earlier program. No text holds a zero byte.
  const isDamaged = content.includes("\uFFFD") || content.includes("\0");
  return isDamaged ? { fault: "notUtf8" } : { file: { name: file.name, content } };
}

/** Only a byte order mark, which Notepad's "Unicode" has, is taken to name an encoding. A guess could change the work. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  return "utf-8";
}
