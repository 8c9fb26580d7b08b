// Asking the LLM for a draft, and approving what it has written.

import { t } from "i18next";
import type { VNode } from "preact";
import { Client } from "../../../../../client/client.ts";
import type { Item } from "../../../../../client/schema.ts";
import { useApi } from "../../../shared/api/context.ts";
import { giveUp } from "../../../shared/api/retry.ts";
import { href } from "../../../shared/frame/route.ts";
import layout from "../../../shared/ui/layout.module.css";
import { ActionButton } from "../../parts/ActionButton.tsx";
import { openChanges } from "../address.ts";
import { membersOf, wordsIn } from "../content.ts";
import { Differences } from "../Differences.tsx";
import { useItem, useOutline, useRereadDraft } from "../queries.ts";
import { useUnsent } from "../unsent.ts";
import { reword } from "../words.ts";
import { useItemWrites } from "./writes.ts";

/** A model may take two long calls to write several questions. */
const DRAFTING_TIMEOUT_MS = 5 * 60_000;

/** Offers questions on a lesson, or the help that a question lacks. */
export function DraftButton({ item }: { item: Item }): VNode | null {
  const { course, token } = useApi().session;
  const { llm } = useOutline();
  const unsent = useUnsent();
  const reread = useRereadDraft();
  const { type, hints, steps } = membersOf(item.content);
  const isLesson = item.kind === "tasks" && type === "lesson";
  const lacksHelp = item.kind === "questions" && type !== undefined && !(hints && steps);
  if (!llm || !(isLesson || lacksHelp)) return null;

  const ask = async () => {
    await unsent.flush(item);
    const place = location.hash;
    await new Client({ token, retry: giveUp, timeoutMs: DRAFTING_TIMEOUT_MS })
      .call("post", "/v1/courses/{course}/draft/proposals", { course }, { kind: isLesson ? "tasks" : "questions", id: item.id })
      .catch(reword);
    await reread();
    if (isLesson && location.hash === place) openChanges();
  };
  return (
    <ActionButton onClick={ask} whileBusy={t("editor.drafting")}>
      {isLesson ? t("editor.draftQuestions") : t("editor.draftHelp")}
    </ActionButton>
  );
}

/** Stands below an item that waits for a person, who has then read it. A question's new misconceptions are accepted with it. */
export function Proposal({ item }: { item: Item }): VNode {
  const { read, put, revert } = useItemWrites();
  const json = JSON.stringify(item.content);
  const tied = useOutline().misconceptions.filter(
    ({ id, machineDrafted }) => machineDrafted && json.includes(`"misconception":${JSON.stringify(id)}`),
  );
  const isNew = item.accepted === undefined;
  const accept = async () => {
    for (const { id } of tied) await put(await read({ kind: "misconceptions", id }));
    await put(item);
    if (isNew) openChanges();
  };
  const reject = async () => {
    await revert(item);
    if (isNew) openChanges();
  };
  return (
    <section class={layout.tightCardStack}>
      <h2>{t("itemState.machineDrafted")}</h2>
      {!isNew && <Differences before={item.accepted} after={item.content} />}
      {tied.map(({ id }) => (
        <TiedMisconception key={id} id={id} />
      ))}
      <div class={layout.row}>
        <ActionButton onClick={accept}>{t("editor.accept")}</ActionButton>
        <ActionButton onClick={reject}>{t("editor.reject")}</ActionButton>
      </div>
    </section>
  );
}

/** Learners will read its explanation, so whoever accepts it must have. */
function TiedMisconception({ id }: { id: string }): VNode {
  const { language } = useOutline();
  const { title, explanation } = membersOf(useItem({ kind: "misconceptions", id }).data?.content);
  return (
    <p>
      {t("editor.withMisconception")}{" "}
      <a href={href("editor", "misconceptions", id)}>{wordsIn(title, language, language) || id}</a>.{" "}
      {wordsIn(explanation, language, language)}
    </p>
  );
}
