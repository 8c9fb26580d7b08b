import { t } from "i18next";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Item } from "../../../../../client/schema.ts";
import { describeProblem } from "../../../shared/forms/problems.ts";
import { Button } from "../../../shared/ui/Button.tsx";
import layout from "../../../shared/ui/layout.module.css";
import { Notice } from "../../../shared/ui/Notice.tsx";
import typography from "../../../shared/ui/typography.module.css";
import { ActionButton } from "../../parts/ActionButton.tsx";
import { Differences } from "../Differences.tsx";
import { useUnsent } from "../unsent.ts";
import { useItemWrites } from "./writes.ts";

export function SaveStatus({ item }: { item: Item }): VNode {
  const unsent = useUnsent();
  const describe = () => {
    if (unsent.problemOf(item)) return t("editor.notSaved");
    if (unsent.editOf(item)) return t("editor.saving");
    return item.editedAt ? t("editor.saved") : "";
  };
  return (
    <span class={typography.muted} role="status">
      {describe()}
    </span>
  );
}

/** Says why an edit cannot be saved or published. Where two people's work has met, the author chooses which to keep. */
export function Conflict({ item }: { item: Item }): VNode | null {
  const unsent = useUnsent();
  const { put, remove, revert, read } = useItemWrites();
  const problem = unsent.problemOf(item);
  if (problem?.code === "stale_item") {
    return (
      <Choice message={t("editor.othersEdit")} theirs={item.content} mine={unsent.editOf(item)?.content}>
        <Button onClick={() => unsent.insist(item)}>{t("editor.keepMine")}</Button>
        <Button onClick={() => unsent.drop(item)}>{t("editor.takeTheirs")}</Button>
      </Choice>
    );
  }
  if (problem) {
    return (
      <Notice tone="warn" sticky announce="alert">
        {problem.passing ? t("page.resending") : describeProblem(problem)}
      </Notice>
    );
  }
  if (!item.conflict) return null;
  const keepMine = async () => {
    if (item.state !== "removed") return put(item, { overrides: item.publishedRevision, machineDrafted: item.machineDrafted });
    // A removal has no content to save again, so it is made anew from what is published now.
    await revert(item);
    await remove(await read(item));
  };
  return (
    <Choice message={t("editor.othersVersion")} theirs={item.published} mine={item.content}>
      <ActionButton onClick={keepMine}>{t("editor.keepMine")}</ActionButton>
      <ActionButton onClick={() => revert(item)}>{t("editor.takeTheirs")}</ActionButton>
    </Choice>
  );
}

interface ChoiceProps {
  message: string;
  theirs: unknown;
  mine: unknown;
  /** The buttons that keep one or the other. */
  children: ComponentChildren;
}

function Choice({ message, theirs, mine, children }: ChoiceProps): VNode {
  // The author may be typing far below.
  const section = useRef<HTMLElement>(null);
  useEffect(() => section.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <section ref={section} class={layout.tightCardStack}>
      <Notice tone="warn" announce="alert">
        {message}
      </Notice>
      <Differences before={theirs} after={mine} />
      <div class={layout.row}>{children}</div>
    </section>
  );
}
