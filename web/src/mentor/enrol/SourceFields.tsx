import { t } from "i18next";
import type { VNode } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { ErrorText } from "../../shared/forms/ErrorText.tsx";
import { Field } from "../../shared/forms/Field.tsx";
import { Labelled } from "../../shared/forms/Labelled.tsx";
import layout from "../../shared/ui/layout.module.css";

const FILE_MEGABYTES_MAX = 20;

/** A list of learners, as pasted text or as a file's bytes. */
export interface Source {
  content: string | Uint8Array;
  /** It tells one choice of a file from the next, even of the same file. */
  fileId?: string;
}

export function SourceFields({ source, onChange }: { source: Source | undefined; onChange(source?: Source): void }): VNode {
  const id = useId();
  const [isTooLarge, setTooLarge] = useState(false);
  const picker = useRef<HTMLInputElement>(null);

  const choose = async (file: File | undefined) => {
    const fits = !file || file.size <= FILE_MEGABYTES_MAX * 2 ** 20;
    setTooLarge(!fits);
    onChange(file && fits ? { content: new Uint8Array(await file.arrayBuffer()), fileId: crypto.randomUUID() } : undefined);
  };
  // A browser tells of no change if the same file is chosen again, which it will be once it is mended.
  const forgetFile = () => {
    if (picker.current) picker.current.value = "";
    setTooLarge(false);
    if (source?.fileId) onChange(undefined);
  };
  const paste = (content: string) => {
    forgetFile();
    onChange(content ? { content } : undefined);
  };

  return (
    <div class={layout.cardStack}>
      <Labelled id={id} label={t("roster.file")}>
        <input
          ref={picker}
          id={id}
          type="file"
          aria-invalid={isTooLarge}
          onClick={forgetFile}
          onChange={(event) => choose(event.currentTarget.files?.[0])}
        />
        <ErrorText error={isTooLarge ? t("roster.tooLarge", { number: FILE_MEGABYTES_MAX }) : undefined} announce="alert" />
      </Labelled>
      <Field
        label={t("roster.paste")}
        note={t("roster.pasteNote")}
        rows={4}
        value={typeof source?.content === "string" ? source.content : ""}
        onInput={paste}
      />
    </div>
  );
}
