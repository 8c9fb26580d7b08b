// What is offered for the draft as a whole, on more than one of the editor's pages.
import { t } from "i18next";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useApi } from "../../shared/api/context.ts";
import { describeProblem } from "../../shared/forms/problems.ts";
import { href } from "../../shared/frame/route.ts";
import { Notice } from "../../shared/ui/Notice.tsx";
import { ActionButton } from "../parts/ActionButton.tsx";
import { isRefusal } from "../parts/refusals.ts";
import { useUnsent } from "./unsent.ts";
import { reword } from "./words.ts";

/** Tells of edits that this browser could not save. */
export function UnsentNotice(): VNode {
  const unsent = useUnsent();
  return (
    <>
      {unsent.all.map((edit) => {
        const problem = unsent.problemOf(edit);
        if (!problem) return null;
        return (
          <Notice key={`${edit.kind}/${edit.id}`} tone="warn" announce="status">
            <a href={href("editor", edit.kind, edit.id)}>{t("editor.notSaved")}</a> {describeProblem(problem)}
          </Notice>
        );
      })}
    </>
  );
}

/** It ends in a link, since a browser lets no page open a tab once it has waited for the server. */
export function PreviewButton(): VNode {
  const api = useApi();
  const unsent = useUnsent();
  const [link, setLink] = useState<string>();
  const begin = async () => {
    await unsent.flush();
    try {
      const { id, token } = await api.call("post", "/draft/previews").catch(reword);
      setLink(`/#${new URLSearchParams({ course: id, token })}`);
    } catch (error) {
      if (isRefusal(error, "invalid")) error.message = t("editor.mendFirst");
      throw error;
    }
  };
  if (!link) return <ActionButton onClick={begin}>{t("editor.preview")}</ActionButton>;
  return (
    <a href={link} target="_blank" rel="noreferrer" ref={takeFocus}>
      {t("editor.openPreview")}
    </a>
  );
}

/** The link stands where the button was, which had the focus. */
function takeFocus(link: HTMLAnchorElement | null): void {
  link?.focus();
}
