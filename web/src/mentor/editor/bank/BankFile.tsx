import { useQuery } from "@tanstack/preact-query";
import { t } from "i18next";
import type { ComponentChildren, VNode } from "preact";
import { useId, useState } from "preact/hooks";
import english from "../../../languages/console/en.ts";
import { ErrorText } from "../../../shared/forms/ErrorText.tsx";
import { Labelled } from "../../../shared/forms/Labelled.tsx";
import { Select, type SelectOption } from "../../../shared/forms/Select.tsx";
import { useFields } from "../../../shared/forms/useFields.ts";
import { joinFacts } from "../../../shared/language/format.ts";
import { flatText } from "../../../shared/markdown/parse.ts";
import { Empty } from "../../../shared/ui/Empty.tsx";
import { List } from "../../../shared/ui/List.tsx";
import layout from "../../../shared/ui/layout.module.css";
import { Notice } from "../../../shared/ui/Notice.tsx";
import { RetryNotice } from "../../../shared/ui/RetryNotice.tsx";
import typography from "../../../shared/ui/typography.module.css";
import { Folded } from "../../parts/Folded.tsx";
import { freshId, wordsIn } from "../content.ts";
import { type Bank, readBank, type StarterCourse, stemOf } from "./bank.ts";

const MEGABYTES_MAX = 64;
const QUESTIONS_SHOWN = 3;
const NOTES_SHOWN = 200;

interface Props {
  language: string;
  /** Draws what can be done with a bank that has questions. */
  children(bank: Bank, course: StarterCourse, name: string): ComponentChildren;
}

/** Has the author choose a bank, and shows what was made of it. Nothing leaves the browser yet. */
export function BankFile({ language, children }: Props): VNode {
  const id = useId();
  const [chosen, setChosen] = useState<{ file: File; id: string }>();
  const { values, bind } = useFields({ encoding: "", keysFrom: "" });
  const isTooLarge = (chosen?.file.size ?? 0) > MEGABYTES_MAX * 2 ** 20;
  const query = useQuery({
    queryKey: ["bank", chosen?.id, language, values],
    enabled: Boolean(chosen) && !isTooLarge,
    structuralSharing: false,
    queryFn() {
      const { file } = chosen as { file: File };
      const keysFrom = values.keysFrom ? Number(values.keysFrom) : undefined;
      return readBank(file, { title: stemOf(file), language, encoding: values.encoding, keysFrom });
    },
  });
  const choose = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const file = currentTarget.files?.[0];
    if (file) setChosen({ file, id: freshId() });
    // Clearing the input lets the same file be chosen again once it is mended.
    currentTarget.value = "";
  };
  const encodings = (Object.keys(english.encoding) as (keyof typeof english.encoding)[]).map(
    (name): SelectOption => [name, t(`encoding.${name}`)],
  );
  const bank = query.data;
  return (
    <>
      <div class={layout.cardStack}>
        <Labelled id={id} label={t("bank.file")}>
          <input id={id} type="file" aria-invalid={isTooLarge} onChange={choose} />
          <p class={typography.muted}>{chosen ? `✓ ${chosen.file.name}` : t("bank.formats")}</p>
          <ErrorText error={isTooLarge ? t("roster.tooLarge", { number: MEGABYTES_MAX }) : undefined} announce="alert" />
        </Labelled>
        {chosen && (
          <Folded title={t("bank.misread")}>
            <Select label={t("bank.encoding")} options={[["", "Unicode"], ...encodings]} {...bind("encoding")} />
            <Select
              label={t("bank.keysFrom")}
              options={[
                ["", t("editor.usual")],
                ["0", "0"],
                ["1", "1"],
              ]}
              {...bind("keysFrom")}
            />
          </Folded>
        )}
      </div>
      {query.isFetching && <Empty announce="status">{t("bank.reading")}</Empty>}
      {query.isError && <RetryNotice onRetry={() => query.refetch()}>{t("page.partFailed")}</RetryNotice>}
      {bank && <Report bank={bank} language={language} />}
      {chosen && bank?.course && children(bank, bank.course, stemOf(chosen.file))}
    </>
  );
}

function Report({ bank: { problem, course, notes }, language }: { bank: Bank; language: string }): VNode {
  const leftOut = notes.filter((note) => note.leftOut);
  const changed = notes.filter((note) => !note.leftOut);
  return (
    <>
      {problem && (
        <Notice tone="bad" announce="alert">
          {problem}
        </Notice>
      )}
      {course && (
        <section class={layout.tightCardStack}>
          <h2>{t("bank.found", { number: course.questions.length })}</h2>
          <List look="bullets">
            {course.questions.slice(0, QUESTIONS_SHOWN).map(({ id, prompt }) => (
              <li key={id}>{flatText(wordsIn(prompt, language, language).replace(/\s+/g, " "))}</li>
            ))}
            {course.questions.length > QUESTIONS_SHOWN && <li>…</li>}
          </List>
        </section>
      )}
      {leftOut.length > 0 && (
        <Notice tone="warn">
          <strong>{t("bank.leftOut", { number: leftOut.length })}</strong>
          <Notes notes={leftOut} />
        </Notice>
      )}
      {changed.length > 0 && (
        <Folded title={t("bank.notes", { number: changed.length })}>
          <Notes notes={changed} />
        </Folded>
      )}
    </>
  );
}

function Notes({ notes }: Pick<Bank, "notes">): VNode {
  return (
    <List look="bullets">
      {notes.slice(0, NOTES_SHOWN).map(({ sheet, line, text }, index) => (
        <li key={index}>
          {joinFacts(sheet, t("bank.line", { line }))}: {text}
        </li>
      ))}
      {notes.length > NOTES_SHOWN && <li>…</li>}
    </List>
  );
}
