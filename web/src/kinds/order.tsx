// The learner moves items up and down, and the answer is the list of all of them.

import { t } from "i18next";
import type { VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { ErrorText } from "../shared/forms/ErrorText.tsx";
import { currentLanguage } from "../shared/language/languages.ts";
import { Lines } from "../shared/questions/displays.tsx";
import type { DisplayProps, InputProps, Kind } from "../shared/questions/kind.ts";
import { Button } from "../shared/ui/Button.tsx";
import { InlineMarkdown } from "../shared/ui/Markdown.tsx";
import typography from "../shared/ui/typography.module.css";
import styles from "./kinds.module.css";

const MOVES = [
  { by: -1, arrow: "↑", phrase: "question.moveUp" },
  { by: 1, arrow: "↓", phrase: "question.moveDown" },
] as const;

function Input({ question: { items: shown = [] }, answer, error, onInput }: InputProps<string[]>): VNode {
  const id = useId();
  const list = useRef<HTMLOListElement>(null);
  const [moved, setMoved] = useState<{ to: number; by: number }>();
  // A draft from before a change of language holds other texts.
  const isDrafted = answer !== undefined && answer.toSorted().join() === shown.toSorted().join();
  const items = isDrafted ? answer : shown;

  // The focus follows the item, so that pressing the key again moves it further.
  useLayoutEffect(() => {
    if (moved) list.current?.children[moved.to]?.querySelector<HTMLElement>(`[data-by="${moved.by}"]`)?.focus();
  }, [moved]);

  const move = (item: string, from: number, by: number) => {
    const to = from + by;
    if (to < 0 || to >= items.length) return;
    onInput(items.toSpliced(from, 1).toSpliced(to, 0, item));
    setMoved({ to, by });
  };
  const keep = () => {
    onInput(items);
    list.current?.focus();
  };

  return (
    <>
      <p class={typography.muted}>{t("question.orderHow")}</p>
      <ol ref={list} class={styles.order} tabIndex={-1}>
        {items.map((item, place) => (
          <li key={keyOf(items, place)} class={place === moved?.to ? styles.movedItem : styles.item}>
            <div id={`${id}-${place}`}>
              <InlineMarkdown authored text={item} />
            </div>
            {MOVES.map(({ by, arrow, phrase }) => (
              <button
                key={by}
                type="button"
                data-by={by}
                aria-label={t(phrase)}
                aria-describedby={`${id}-${place}`}
                aria-disabled={items[place + by] === undefined}
                onClick={() => move(item, place, by)}
              >
                {arrow}
              </button>
            ))}
          </li>
        ))}
      </ol>
      <p role="status" class={styles.spoken}>
        {moved && t("question.moved", { place: moved.to + 1, total: items.length })}
      </p>
      {!isDrafted && (
        <div>
          <Button quiet onClick={keep}>
            {t("question.keepOrder")}
          </Button>
        </div>
      )}
      <ErrorText error={error} />
    </>
  );
}

/** Two items may have the same text, so a key also counts those before it. */
function keyOf(items: string[], place: number): string {
  const twinsBefore = items.slice(0, place).filter((item) => item === items[place]);
  return `${twinsBefore.length} ${items[place]}`;
}

function Display({ question, answer }: DisplayProps): VNode {
  const items = Array.isArray(answer) ? answer.map(textOf) : [];
  return (
    <Lines>
      {items.map((item, place) => (
        <span key={place}>
          {place + 1}. <InlineMarkdown authored={question.items?.includes(item)} text={item} />
        </span>
      ))}
    </Lines>
  );
}

/** An item of a key may be a map by language. */
function textOf(item: unknown): string {
  if (typeof item !== "object" || item === null) return String(item);
  const texts = item as Record<string, string>;
  return texts[currentLanguage()] ?? Object.values(texts).join(" / ");
}

export default { Input, Display } satisfies Kind<string[]>;
