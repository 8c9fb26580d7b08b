// Puts the check's findings into an item's form, and what goes with them beside it.
import { t } from "i18next";
import type { ComponentChildren, VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Answer, Finding, Item, ItemView } from "../../../../../client/schema.ts";
import { describeProblem } from "../../../shared/forms/problems.ts";
import { useSettled } from "../../../shared/forms/useSettled.ts";
import { TextLanguage } from "../../../shared/language/text.ts";
import { Button } from "../../../shared/ui/Button.tsx";
import { Empty } from "../../../shared/ui/Empty.tsx";
import layout from "../../../shared/ui/layout.module.css";
import { RetryNotice } from "../../../shared/ui/RetryNotice.tsx";
import { Columns } from "../../parts/Columns.tsx";
import { membersOf } from "../content.ts";
import styles from "../editor.module.css";
import { FindingList } from "../FindingList.tsx";
import { FormContext, type FormState } from "../fields/context.ts";
import { useSlowReview, useView } from "../queries.ts";
import { QuestionView, TaskView } from "./views.tsx";

interface Props {
  item: Item;
  language: string;
  /** A form in which nothing has been typed is not told what it lacks. */
  isBegun: boolean;
  children: ComponentChildren;
}

/** For a question or a task, which is checked by itself as it is typed, and shown as a learner will see it. */
export function CheckedWithView(props: Props & { kind: "tasks" | "questions"; content: unknown }): VNode {
  const { kind, content, language, isBegun, children } = props;
  const { type, variables } = membersOf(content);
  const [seed, setSeed] = useState(0);
  // An answer is in the shape of one type of question, and fits the numbers of one variant.
  const occasion = `${type}/${seed}`;
  const [tried, setTried] = useState<{ occasion: string; answer: Answer }>();
  const answer = tried?.occasion === occasion ? tried.answer : undefined;
  const request = useMemo(
    () => ({ kind, content: membersOf(content), locale: language, seed, answer }),
    [content, language, seed, answer],
  );
  const query = useView(useSettled(request));

  // While a slip is being mended, the last sound view stays.
  const sound = useRef<ItemView>(undefined);
  if (query.data?.errors.length === 0) sound.current = query.data;
  const { question, task, mark } = sound.current ?? {};
  const { errors = [], warnings = [], pool } = (isBegun && query.data) || {};
  const state: FormState = { language, errors, warnings, pool };
  const view = useRef<HTMLElement>(null);
  const isShown = (question ?? task)?.type === type;

  return (
    <>
      <div class={styles.narrowOnly}>
        <Button quiet onClick={() => view.current?.focus()}>
          {t("editor.view")} ↓
        </Button>
      </div>
      <Columns>
        <FormContext.Provider value={state}>{children}</FormContext.Provider>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls by itself in a wide window */}
        <section ref={view} class={styles.view} aria-label={t("editor.view")} tabIndex={0}>
          <h2>{t("editor.view")}</h2>
          {query.error && <RetryNotice onRetry={() => query.refetch()}>{describeProblem(query.error)}</RetryNotice>}
          <Summary errors={errors} warnings={warnings} />
          {!isShown && <Empty>{t("editor.noView")}</Empty>}
          <TextLanguage.Provider value={language}>
            {isShown && task && <TaskView task={task} pool={pool} />}
            {isShown && question && (
              <QuestionView
                question={question}
                answer={answer}
                mark={mark}
                onAnswer={(given) => setTried({ occasion, answer: given })}
              />
            )}
          </TextLanguage.Provider>
          {Boolean(variables) && <Button onClick={() => setSeed(seed + 1)}>{t("editor.otherNumbers")}</Button>}
        </section>
      </Columns>
    </>
  );
}

/** For any other item, whose findings come from the check of the whole draft once it has been changed. */
export function CheckedInCourse({ item, language, children }: Props): VNode {
  const review = useSlowReview(item).data;
  const isOwn = ({ kind, id }: Finding) => kind === item.kind && id === item.id;
  const errors = review?.errors.filter(isOwn) ?? [];
  const warnings = review?.warnings.filter(isOwn) ?? [];
  return (
    <div class={layout.narrowStack}>
      <FormContext.Provider value={{ language, errors, warnings }}>{children}</FormContext.Provider>
      <Summary errors={errors} warnings={warnings} />
    </div>
  );
}

/** Lists every finding, since one may be about a field that is folded away or that the form lacks. */
function Summary({ errors, warnings }: Pick<FormState, "errors" | "warnings">): VNode {
  return (
    <>
      <FindingList title={t("editor.errors")} tone="bad" findings={errors} />
      <FindingList title={t("editor.warnings")} tone="warn" findings={warnings} />
    </>
  );
}
