import { t } from "i18next";
import { Fragment, type VNode } from "preact";
import styles from "./KeyList.module.css";

const KEYS = [
  ["J, K", "move"],
  ["A", "claim"],
  ["S", "score"],
  ["F, H, N", "quickScore"],
  ["C", "confirm"],
  ["R", "reply"],
  ["Ctrl+Enter", "send"],
  ["Esc", "leave"],
] as const;

/** What the keys do in the inbox. */
export function KeyList(): VNode {
  return (
    <dl class={styles.keys}>
      {KEYS.map(([keys, name]) => (
        <Fragment key={name}>
          <dt>
            <kbd>{keys}</kbd>
          </dt>
          <dd>{t(`keys.${name}`)}</dd>
        </Fragment>
      ))}
    </dl>
  );
}
