import { t } from "i18next";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Item } from "../../../../../client/schema.ts";
import { Select } from "../../../shared/forms/Select.tsx";
import { href } from "../../../shared/frame/route.ts";
import { LANGUAGES } from "../../../shared/language/languages.ts";
import { Loaded } from "../../../shared/ui/Loaded.tsx";
import layout from "../../../shared/ui/layout.module.css";
import { Notice } from "../../../shared/ui/Notice.tsx";
import { Folded } from "../../parts/Folded.tsx";
import { usePlace } from "../../parts/usePlace.ts";
import { freshId, type ListedKind, membersOf } from "../content.ts";
import styles from "../editor.module.css";
import { JsonField } from "../fields/JsonField.tsx";
import { CompetencyForm, GoalForm, MisconceptionForm, SettingForm } from "../forms/frameworkForms.tsx";
import { retyped } from "../forms/keys.tsx";
import { QuestionForm } from "../forms/QuestionForm.tsx";
import { TaskForm } from "../forms/TaskForm.tsx";
import { ItemBadges } from "../ItemLink.tsx";
import { useItem, useOutline } from "../queries.ts";
import { Slot } from "../slot.ts";
import { useUnsent } from "../unsent.ts";
import { labelOf, labelOfType } from "../words.ts";
import { CheckedInCourse, CheckedWithView } from "./Checked.tsx";
import { Conflict, SaveStatus } from "./notices.tsx";
import { DraftButton, Proposal } from "./proposals.tsx";
import { RemoveButton, UndoButton } from "./removal.tsx";
import { TaskPlace } from "./TaskPlace.tsx";

const FORMS = {
  tasks: TaskForm,
  questions: QuestionForm,
  competencies: CompetencyForm,
  goals: GoalForm,
  misconceptions: MisconceptionForm,
  settings: SettingForm,
};

/** One item's form. All that is typed into it goes to the draft by itself. */
export function ItemPage({ kind, id }: { kind: ListedKind; id: string }): VNode {
  return <Loaded from={useItem({ kind, id })}>{(item) => <Editing kind={kind} item={item} />}</Loaded>;
}

function Editing({ kind, item }: { kind: ListedKind; item: Item }): VNode {
  const unsent = useUnsent();
  const blank = useBlank(kind, item.id);
  const [language, setLanguage] = useState(useOutline().language);
  const written = unsent.editOf(item)?.content ?? item.content;
  const root = new Slot(written ?? blank, "", (content) => unsent.change(item, content ?? ""));
  const isRemoved = item.state === "removed" && written === undefined;
  const Form = FORMS[kind];
  const form = (
    <div class={styles.form}>
      <Form of={root} id={item.id} />
      {kind === "tasks" && item.content !== undefined && <TaskPlace id={item.id} />}
      <LanguageMenu content={root} value={language} onInput={setLanguage} />
      <Folded title={t("editor.asJson")}>
        <JsonField slot={root} />
      </Folded>
    </div>
  );
  const checked = { item, language, isBegun: written !== undefined, children: form };
  return (
    <>
      <h1>{headingOf(kind, item.id, root)}</h1>
      <div class={layout.wrappingSpread}>
        <ItemBadges item={item} withSort={false} />
        <SaveStatus item={item} />
      </div>
      <Conflict item={item} />
      {item.machineDrafted && <Notice tone="warn">{t("editor.byMachine")}</Notice>}
      {isRemoved && <Notice tone="warn">{t("editor.isRemoved")}</Notice>}
      {!isRemoved &&
        (kind === "tasks" || kind === "questions" ? (
          <CheckedWithView {...checked} kind={kind} content={root.value} />
        ) : (
          <CheckedInCourse {...checked} />
        ))}
      {item.machineDrafted ? <Proposal item={item} /> : <DraftButton item={item} />}
      <div class={layout.row}>
        {!item.machineDrafted && (item.state === "changed" || item.state === "removed") && <UndoButton item={item} />}
        {!item.machineDrafted && item.content !== undefined && kind !== "settings" && <RemoveButton item={item} />}
        {kind === "questions" && item.publishedRevision && <a href={href("question", item.id)}>{t("spread.title")}</a>}
        {item.state !== "published" && item.state !== "absent" && <a href={href("editor", "publish")}>{t("publishing.title")}</a>}
      </div>
    </>
  );
}

function headingOf(kind: ListedKind, id: string, content: Slot): string {
  if (kind === "settings") return labelOf(id);
  if (kind === "tasks") return labelOfType(content.at("type").string);
  const names = { questions: "question", competencies: "competency", goals: "goal", misconceptions: "misconception" };
  return labelOfType(names[kind]);
}

/** Returns what a new item starts as. The address may name its type and its skill. */
function useBlank(kind: ListedKind, id: string): unknown {
  const place = usePlace();
  const { indicators: all } = useOutline();
  const indicator = place.get("indicator") || (all.length === 1 ? all[0]?.id : undefined);
  const indicators = indicator && [indicator];
  const type = place.get("type") ?? "lesson";
  const blanks = {
    tasks: () => ({ id, type, ...(type === "quiz" ? { from: indicators } : type === "lesson" && { indicators }) }),
    questions: () => retyped({ id, indicators }, "choice"),
    competencies: () => ({ id, indicators: [{ id: freshId() }] }),
    goals: () => ({ id }),
    misconceptions: () => ({ id, indicator }),
    settings: () => "",
  };
  return useState<unknown>(blanks[kind])[0];
}

/** Offers the course's language, the page's own, and any that the item has. */
function LanguageMenu({ content, ...props }: { content: Slot; value: string; onInput(tag: string): void }): VNode {
  const inItem = ["title", "prompt"].flatMap((key) => Object.keys(membersOf(content.at(key).value)));
  const tags = new Set([useOutline().language, ...LANGUAGES.keys(), ...inItem]);
  return <Select label={t("editor.writingIn")} options={[...tags].map((tag) => [tag, LANGUAGES.get(tag) ?? tag])} {...props} />;
}
