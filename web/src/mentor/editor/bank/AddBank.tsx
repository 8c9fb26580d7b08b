import { useQuery } from "@tanstack/preact-query";
import { t } from "i18next";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Client } from "../../../../../client/client.ts";
import { useApi } from "../../../shared/api/context.ts";
import { Form } from "../../../shared/forms/Form.tsx";
import { Select, type SelectOption } from "../../../shared/forms/Select.tsx";
import { useSubmission } from "../../../shared/forms/useSubmission.ts";
import { Loaded } from "../../../shared/ui/Loaded.tsx";
import typography from "../../../shared/ui/typography.module.css";
import { optionsOf } from "../../parts/options.ts";
import { Page } from "../../parts/Page.tsx";
import { openChanges } from "../address.ts";
import { freshId, wordsIn } from "../content.ts";
import { useOutline, useRereadDraft } from "../queries.ts";
import { reword } from "../words.ts";
import { BankFile } from "./BankFile.tsx";
import { type Bank, type BankQuestion, type BankSkill, type StarterCourse, sendFiles } from "./bank.ts";

/** Stands for a skill that the course is to gain. */
const NEW_SKILL = "";

/** Adds a bank's questions to the draft. */
export function AddBank(): VNode {
  const api = useApi();
  const taken = useQuery({
    queryKey: ["question-ids"],
    queryFn: async () => new Set((await api.getAll("/draft/items", { kind: "questions" })).map(({ id }) => id)),
  });
  return (
    <Page title={t("bank.add")}>
      <BankFile language={useOutline().language}>
        {(bank, course, name) => (
          <Loaded from={taken}>{(ids) => <AddForm bank={bank} course={course} name={name} taken={ids} />}</Loaded>
        )}
      </BankFile>
    </Page>
  );
}

interface Props {
  bank: Bank;
  course: StarterCourse;
  name: string;
  /** The ids of the course's questions. */
  taken: Set<string>;
}

function AddForm({ bank, course, name, taken }: Props): VNode {
  const api = useApi();
  const { indicators, language } = useOutline();
  const submission = useSubmission();
  const reread = useRereadDraft();
  const [chosen, setChosen] = useState(new Map<string, string>());
  const [onClash, setOnClash] = useState("skip");
  // New ids end alike on each try, so that a try whose reply was lost adds nothing twice.
  const [ending] = useState(freshId);

  const categories = course.competencies[0].indicators;
  const titleOf = (category: BankSkill) => wordsIn(category.title, language, language) || category.id;
  const guess = (category: BankSkill) =>
    indicators.find(({ id, title }) => id === category.id || title.toLowerCase() === titleOf(category).toLowerCase())?.id;
  const skillOf = (category: BankSkill) => chosen.get(category.id) ?? guess(category) ?? NEW_SKILL;
  const clashes = course.questions.filter(({ id }) => taken.has(id)).length;

  const add = async () => {
    const skillIds = new Map(categories.map((category) => [category.id, skillOf(category) || `${category.id}-${ending}`]));
    const place = (question: BankQuestion) => ({
      ...question,
      id: taken.has(question.id) && onClash === "add" ? `${question.id}-${ending}` : question.id,
      indicators: question.indicators.map((id) => skillIds.get(id)),
    });
    const questions = course.questions.filter(({ id }) => !taken.has(id) || onClash !== "skip").map(place);
    const gained = categories
      .filter((category) => skillOf(category) === NEW_SKILL)
      .map(({ id, title }) => ({ id: skillIds.get(id), title }))
      .filter(({ id }) => questions.some((question) => question.indicators.includes(id)));
    const competencies = gained.length > 0 ? [{ id: ending, title: name, indicators: gained }] : [];
    await sendFiles(new Client({ token: api.session.token }), api.session.course, bank);
    await api.call("post", "/draft/imports", {}, { competencies, questions }).catch(reword);
    await reread();
    openChanges();
  };

  const skills = optionsOf(indicators);
  const remedies = (["skip", "replace", "add"] as const).map((remedy): SelectOption => [remedy, t(`bank.${remedy}Those`)]);
  return (
    <Form submission={submission} onSubmit={add} action={t("bank.addToDraft")}>
      {categories.map((category) => (
        <Select
          key={category.id}
          label={t("bank.skillFor", { category: titleOf(category) })}
          value={skillOf(category)}
          options={[[NEW_SKILL, t("bank.newSkill")], ...skills]}
          onInput={(skill) => setChosen(new Map(chosen).set(category.id, skill))}
        />
      ))}
      {categories.some((category) => skillOf(category) === NEW_SKILL) && <p class={typography.muted}>{t("bank.needsGoal")}</p>}
      {clashes > 0 && (
        <Select label={t("bank.clashes", { number: clashes })} value={onClash} options={remedies} onInput={setOnClash} />
      )}
    </Form>
  );
}
