import { t } from "i18next";
import type { VNode } from "preact";
import styles from "./code.module.css";

/** Shows a program with the numbers of its lines, by which advice and errors name them. */
export function Listing({ program, failingLine }: { program: string; failingLine?: number }): VNode {
  const lines = program.trimEnd().split(/\r\n?|\n/);
  return (
    <code class={styles.listing}>
      {lines.map((line, index) => {
        const isFailing = index + 1 === failingLine;
        return (
          <span key={index} class={isFailing ? styles.failing : undefined} title={isFailing ? t("code.failsHere") : undefined}>
            {line}
            {"\n"}
          </span>
        );
      })}
    </code>
  );
}
