import { t } from "i18next";
import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { ErrorText } from "../../shared/forms/ErrorText.tsx";
import { Field } from "../../shared/forms/Field.tsx";
import { Labelled } from "../../shared/forms/Labelled.tsx";
import layout from "../../shared/ui/layout.module.css";
import typography from "../../shared/ui/typography.module.css";

const FILE_MEGABYTES_MAX = 20;

/** A list of learners, as pasted text or as a file's bytes. */
export interface Source {
  content: string | Uint8Array;
  fileName?: string;
  /** It tells one choice of a file from the next, even of the same file. */
  fileId?: string;
}

export function SourceFields({ source, onChange }: { source: Source | undefined; onChange(source?: Source): void }): VNode {
  const id = useId();
  const [isTooLarge, setTooLarge] = useState(false);

  const choose = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (!file) return;
    const fits = file.size <= FILE_MEGABYTES_MAX * 2 ** 20;
    setTooLarge(!fits);
    if (fits) onChange({ content: new Uint8Array(await file.arrayBuffer()), fileName: file.name, fileId: crypto.randomUUID() });
    else onChange(undefined);
    // Clearing the input lets the same file be chosen again once it is mended.
    input.value = "";
  };

  return (
    <div class={layout.cardStack}>
      <Labelled id={id} label={t("roster.file")}>
        <input id={id} type="file" aria-invalid={isTooLarge} onChange={(event) => choose(event.currentTarget)} />
        {source?.fileName && <p class={typography.muted}>✓ {source.fileName}</p>}
        <ErrorText error={isTooLarge ? t("roster.tooLarge", { number: FILE_MEGABYTES_MAX }) : undefined} announce="alert" />
      </Labelled>
      <Field
        label={t("roster.paste")}
        note={t("roster.pasteNote")}
        rows={4}
        value={typeof source?.content === "string" ? source.content : ""}
        onInput={(content) => onChange(content ? { content } : undefined)}
      />
    </div>
  );
}
