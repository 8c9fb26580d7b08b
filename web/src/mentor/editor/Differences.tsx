import { t } from "i18next";
import type { VNode } from "preact";
import { List } from "../../shared/ui/List.tsx";
import typography from "../../shared/ui/typography.module.css";
import { isObject, membersOf } from "./content.ts";
import styles from "./editor.module.css";
import { useOutline } from "./queries.ts";
import { labelOfPath } from "./words.ts";

/** How many unchanged words are shown on each side of a change. */
const CONTEXT_WORDS = 12;
/** The keys whose values are the ids of other things. */
const REFERENCE = /\b(indicators?|from|requires|remedies|misconception|tasks)(\[\d+\])?$/;

/** Shows each value that differs between two forms of an item. */
export function Differences({ before, after }: { before: unknown; after: unknown }): VNode {
  const { indicators, misconceptions, tasks } = useOutline();
  const titleOf = (id: string) => [...indicators, ...misconceptions, ...tasks].find((each) => each.id === id)?.title ?? id;
  const old = new Map(leavesOf(before, ""));
  const now = new Map(leavesOf(after, ""));
  const paths = [...new Set([...now.keys(), ...old.keys()])].filter((path) => old.get(path) !== now.get(path));
  const show = (path: string, value = "") => (REFERENCE.test(path) ? titleOf(value) : value);
  return (
    <List look="ruled">
      {paths.map((path) => (
        <li key={path}>
          <p class={typography.muted}>{labelOfPath(path)}</p>
          <Change from={show(path, old.get(path))} to={show(path, now.get(path))} />
        </li>
      ))}
    </List>
  );
}

/** Returns each plain value within an item by its path, but for the ids, which mean nothing to a reader. */
function leavesOf(value: unknown, path: string): [path: string, text: string][] {
  if (Array.isArray(value)) return value.flatMap((item, index) => leavesOf(item, `${path}[${index}]`));
  if (typeof value === "boolean") return [[path, t(`question.${value}`)]];
  if (!isObject(value)) return value === undefined ? [] : [[path, String(value)]];
  const members = Object.entries(withKeyInWords(value)).filter(([key]) => key !== "id");
  return members.flatMap(([key, member]) => leavesOf(member, path ? `${path}.${key}` : key));
}

/** Gives a choice's key as its options' texts. */
function withKeyInWords(question: Record<string, unknown>): Record<string, unknown> {
  if (!Array.isArray(question.options)) return question;
  const right = question.options.map(membersOf).filter(({ id }) => [question.answer].flat().includes(id));
  const texts = right.map(({ text }) => text);
  return { ...question, answer: Array.isArray(question.answer) ? texts : texts[0] };
}

/** Marks the stretch from the first word that differs to the last. */
function Change({ from, to }: { from: string; to: string }): VNode {
  const wordsOf = (text: string) => text.match(/\s+|\S+/g) ?? [];
  const old = wordsOf(from);
  const now = wordsOf(to);
  const shorter = Math.min(old.length, now.length);
  let head = 0;
  while (head < shorter && old[head] === now[head]) head++;
  let tail = 0;
  while (tail < shorter - head && old.at(-tail - 1) === now.at(-tail - 1)) tail++;
  const shown = 2 * CONTEXT_WORDS;
  const removed = old.slice(head, old.length - tail).join("");
  const added = now.slice(head, now.length - tail).join("");
  return (
    <p class={styles.difference} dir="auto">
      {head > shown && "…"}
      {now.slice(Math.max(0, head - shown), head).join("")}
      {removed && <del>{removed}</del>}
      {removed && added && " "}
      {added && <ins>{added}</ins>}
      {now
        .slice(now.length - tail)
        .slice(0, shown)
        .join("")}
      {tail > shown && "…"}
    </p>
  );
}
