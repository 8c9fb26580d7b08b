import { t } from "i18next";
import type { VNode } from "preact";
import type { Course, CourseDraft, ItemSummary } from "../../../../client/schema.ts";
import { Field } from "../../shared/forms/Field.tsx";
import { Select, type SelectOption } from "../../shared/forms/Select.tsx";
import { useSettled } from "../../shared/forms/useSettled.ts";
import { href } from "../../shared/frame/route.ts";
import { joinFacts } from "../../shared/language/format.ts";
import { Button, ButtonLink } from "../../shared/ui/Button.tsx";
import { Empty } from "../../shared/ui/Empty.tsx";
import { List } from "../../shared/ui/List.tsx";
import { Loaded } from "../../shared/ui/Loaded.tsx";
import layout from "../../shared/ui/layout.module.css";
import { MoreButton } from "../parts/MoreButton.tsx";
import { optionsOf } from "../parts/options.ts";
import { Page } from "../parts/Page.tsx";
import { SourceButton } from "../parts/SourceButton.tsx";
import { useFilters } from "../parts/usePlace.ts";
import { freshId, isListedKind, LISTED_KINDS, type ListedKind } from "./content.ts";
import { PreviewButton, UnsentNotice } from "./draftActions.tsx";
import { SETTINGS } from "./forms/frameworkForms.tsx";
import { ItemLink } from "./ItemLink.tsx";
import { useItems, useOutline, useStanding } from "./queries.ts";

/** What can be added to each list. */
const ADDED = {
  tasks: ["lesson", "quiz", "project"],
  questions: ["question"],
  competencies: ["competency"],
  goals: ["goal"],
  misconceptions: ["misconception"],
  settings: [],
} as const;

/** The editor's first page: how the draft stands, and the course's items. */
export function Contents({ course }: { course: Course }): VNode {
  const { values, bind } = useFilters({ kind: "tasks", q: "", indicator: "" });
  const words = useSettled(values.q.trim());
  const kind = isListedKind(values.kind) ? values.kind : undefined;
  const kinds = LISTED_KINDS.map((name): SelectOption => [name, t(`itemKind.${name}`)]);
  const skills = optionsOf(useOutline().indicators);
  return (
    <Page title={t("mentorTab.editor")}>
      <UnsentNotice />
      <Loaded from={useStanding()}>{(standing) => <Standing standing={standing} />}</Loaded>
      <Select label={t("editor.show")} options={[...kinds, ["changed", t("editor.inDraft")]]} {...bind("kind")} />
      {kind === "settings" ? (
        <Links items={SETTINGS.map((id) => ({ kind, id, title: id, state: "published" }))} />
      ) : (
        <>
          <Field label={t("editor.search")} {...bind("q")} />
          <Select label={t("field.indicator")} options={[["", t("editor.any")], ...skills]} {...bind("indicator")} />
          {kind && <AddButtons kind={kind} indicator={values.indicator} />}
          <Found kind={kind} words={words} indicator={values.indicator} />
        </>
      )}
      <SourceButton course={course.id} />
    </Page>
  );
}

function Standing({ standing: { version, changes, machineDrafted } }: { standing: CourseDraft }): VNode {
  const facts = joinFacts(
    t("editor.live", { version }),
    changes > 0 ? t("editor.changes", { number: changes }) : t("editor.noChanges"),
    machineDrafted && t("editor.toApprove", { number: machineDrafted }),
  );
  return (
    <div class={layout.tightCardStack}>
      <p>{facts}</p>
      <div class={layout.row}>
        {changes > 0 && <ButtonLink href={href("editor", "publish")}>{t("publishing.title")}</ButtonLink>}
        <PreviewButton />
      </div>
    </div>
  );
}

/** An item is begun by opening the form of an id that is free. Nothing is saved until something is typed. */
function AddButtons({ kind, indicator }: { kind: ListedKind; indicator: string }): VNode {
  const begin = (type: string) => {
    location.hash = `${href("editor", kind, freshId())}?${new URLSearchParams({ type, indicator })}`;
  };
  return (
    <div class={layout.row}>
      {ADDED[kind].map((type) => (
        <Button key={type} label={`${t("editor.add")}: ${t(`itemType.${type}`)}`} onClick={() => begin(type)}>
          + {t(`itemType.${type}`)}
        </Button>
      ))}
      {kind === "questions" && <a href={href("editor", "bank")}>{t("bank.add")}</a>}
    </div>
  );
}

function Found({ kind, words, indicator }: { kind: ListedKind | undefined; words: string; indicator: string }): VNode {
  const query = useItems({ kind, changed: !kind, q: words, indicator });
  return (
    <>
      <Loaded from={query}>{(items) => <Links items={items.filter((item) => item.kind !== "order")} />}</Loaded>
      <MoreButton list={query} />
    </>
  );
}

function Links({ items }: { items: ItemSummary[] }): VNode {
  if (items.length === 0) return <Empty announce="status">{t("editor.nothingFound")}</Empty>;
  return (
    <List look="spaced">
      {items.map((item) => (
        <li key={`${item.kind}/${item.id}`}>
          <ItemLink item={item} />
        </li>
      ))}
    </List>
  );
}
