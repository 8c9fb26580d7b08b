import type { ComponentChild, VNode } from "preact";
import { useMemo } from "preact/hooks";
import styles from "./text.module.css";
import { useLibrary } from "./useLibrary.ts";

interface Props {
  /** What follows the opening fence, of which the first word names the language. */
  language: string;
  children: ComponentChild[];
}

/** A block of code. It is plain until its colours have loaded, and stays plain if it has gaps to fill in. */
export function Code({ language, children }: Props): VNode {
  const name = language.trim().split(/\s/)[0] ?? "";
  const code = children.every((child) => typeof child === "string") ? children.join("") : "";
  const { data: library } = useLibrary("code", () => import("../../typesetting/code.ts"), Boolean(name && code));
  const html = useMemo(() => library?.highlight(code, name), [library, code, name]);
  return <pre class={styles.code}>{html ? <code dangerouslySetInnerHTML={{ __html: html }} /> : <code>{children}</code>}</pre>;
}
