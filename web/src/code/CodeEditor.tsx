import { t } from "i18next";
import type { RefObject, VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { KeyRow } from "../kinds/KeyRow.tsx";
import { ErrorText } from "../shared/forms/ErrorText.tsx";
import { Labelled } from "../shared/forms/Labelled.tsx";
import { useLibrary } from "../shared/markdown/useLibrary.ts";
import { AS_TYPED } from "../shared/questions/AnswerField.tsx";
import styles from "./code.module.css";
import type { Editor } from "./codemirror.ts";

export type CodeLanguage = "python" | "javascript";

interface Props {
  label: string;
  language: CodeLanguage;
  value: string;
  onInput(value: string): void;
  error?: string;
  /** The number of the line to mark. */
  failingLine?: number;
}

/**
 * A place to write a program. It is a plain textarea until CodeMirror has loaded, and stays one if that fails.
 * After that the textarea is out of sight and passes its focus and selection on, so forms treat it as any other field.
 */
export function CodeEditor({ label, language, value, onInput, error, failingLine }: Props): VNode {
  const id = useId();
  const field = useRef<HTMLTextAreaElement>(null);
  const holder = useRef<HTMLDivElement>(null);
  const editor = useEditor(holder, language, value, onInput);
  const described = { "aria-invalid": error ? "true" : "false", "aria-describedby": `${id}-error ${id}-keys` } as const;

  useLayoutEffect(() => {
    editor?.show({ text: value, failingLine, attributes: { ...described, "aria-label": label } });
  }, [editor, value, failingLine, label, error]);

  const passFocusOn = () => {
    const textarea = field.current;
    if (textarea && textarea === document.activeElement) editor?.select(textarea.selectionStart, textarea.selectionEnd);
  };
  useLayoutEffect(passFocusOn, [editor]);

  return (
    <Labelled id={id} label={label}>
      <textarea
        {...AS_TYPED}
        {...described}
        ref={field}
        id={id}
        class={editor ? styles.standIn : styles.typed}
        rows={8}
        value={value}
        tabIndex={editor && -1}
        aria-hidden={editor && true}
        onInput={(event) => onInput(event.currentTarget.value)}
        // Whoever gave it the focus may be about to select a passage.
        onFocus={() => queueMicrotask(passFocusOn)}
      />
      <div ref={holder} class={styles.editor} />
      {editor && <TouchKeys editor={editor} />}
      {editor && (
        <p id={`${id}-keys`} class={styles.keyboardNote}>
          {t("code.tabNote")}
        </p>
      )}
      <ErrorText id={`${id}-error`} error={error} />
    </Labelled>
  );
}

/** Opens CodeMirror in an element, once it has loaded. */
function useEditor(holder: RefObject<HTMLElement | null>, language: CodeLanguage, text: string, onInput: Props["onInput"]) {
  const [editor, setEditor] = useState<Editor>();
  const latestOnInput = useRef(onInput);
  latestOnInput.current = onInput;
  const { data: open } = useLibrary(`editor-${language}`, async () => (await import("./codemirror.ts")).load(language));

  useLayoutEffect(() => {
    const opened = open && holder.current ? open(holder.current, text, (typed) => latestOnInput.current(typed)) : undefined;
    setEditor(opened);
    return () => opened?.close();
  }, [open]);
  return editor;
}

/** A phone's keyboard has no Tab, and keeps the commonest signs of a program on its other pages. */
function TouchKeys({ editor }: { editor: Editor }): VNode {
  const sign = (shows: string, label: string) => ({ shows, label, press: () => editor.type(shows) });
  const keys = [
    { shows: "→", label: t("code.indent"), press: () => editor.indent() },
    { shows: "←", label: t("code.outdent"), press: () => editor.outdent() },
    sign("(", t("sign.open")),
    sign(")", t("sign.close")),
    sign('"', t("sign.quote")),
    sign(":", t("sign.colon")),
    sign("=", t("sign.equals")),
  ];
  return (
    <div class={styles.touchKeys}>
      <KeyRow label={t("code.keys")} keys={keys} />
    </div>
  );
}
