import { t } from "i18next";
import type { VNode } from "preact";
import type { Item } from "../../../../../client/schema.ts";
import { useApi } from "../../../shared/api/context.ts";
import { ActionButton } from "../../parts/ActionButton.tsx";
import { useConfirm } from "../../parts/useConfirm.tsx";
import { listAddress } from "../address.ts";
import { membersOf } from "../content.ts";
import { titleOf } from "../ItemLink.tsx";
import { useItemWrites } from "./writes.ts";

/** Leaves the page of an item that is no more, so that Back does not lead to it. */
function leave({ kind }: Item): void {
  location.replace(listAddress(kind));
}

export function UndoButton({ item }: { item: Item }): VNode {
  const { revert } = useItemWrites();
  const confirm = useConfirm();
  const undo = async () => {
    const question = { title: t("editor.undo"), effects: [t("editor.undoes")], action: t("editor.undo") };
    if (item.state === "removed" || (await confirm(question))) await revert(item);
  };
  return <ActionButton onClick={undo}>{t("editor.undo")}</ActionButton>;
}

/** A question also leaves the quizzes that list it, which would otherwise be in error. */
export function RemoveButton({ item }: { item: Item }): VNode {
  const api = useApi();
  const { read, put, remove } = useItemWrites();
  const confirm = useConfirm();
  const listedIn = (quiz: Item) => [membersOf(quiz.content).questions ?? []].flat();
  const findQuizzes = async () => {
    const mentioning = await api.getAll("/draft/items", { kind: "tasks", type: "quiz", q: item.id });
    return (await Promise.all(mentioning.map(read))).filter((quiz) => listedIn(quiz).includes(item.id));
  };
  const removeItem = async () => {
    const quizzes = item.kind === "questions" ? await findQuizzes() : [];
    const effects = [
      item.state === "added" ? t("console.noUndo") : t("editor.removes"),
      ...quizzes.map((quiz) => t("editor.leavesQuiz", { title: titleOf(quiz) })),
    ];
    if (!(await confirm({ title: `${t("editor.remove")}: ${titleOf(item)}`, effects, action: t("editor.remove") }))) return;
    await remove(item);
    for (const quiz of quizzes) {
      await put(quiz, { content: { ...membersOf(quiz.content), questions: listedIn(quiz).filter((id) => id !== item.id) } });
    }
    leave(item);
  };
  return <ActionButton onClick={removeItem}>{t("editor.remove")}</ActionButton>;
}
