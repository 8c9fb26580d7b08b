import { t } from "i18next";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "../../shared/ui/Button.tsx";

/** Selects a passage in the project's form, ready to be mended. It is drawn only while a typed deliverable has that passage. */
export function ShowInDraft({ quote, draft }: { quote: string; draft: unknown }): VNode | null {
  const holder = useRef<HTMLDivElement>(null);
  const isInDraft = Object.values(draft ?? {}).some((part) => typeof part === "string" && part.includes(quote));
  if (!isInDraft) return null;

  const select = () => {
    const fields = [...(holder.current?.closest("form")?.querySelectorAll("textarea") ?? [])];
    const field = fields.find(({ value }) => value.includes(quote));
    if (!field) return;
    const start = field.value.indexOf(quote);
    // A field scrolls to its caret as it takes the focus, but not to a selection.
    field.setSelectionRange(start, start);
    field.focus();
    field.setSelectionRange(start, start + quote.length);
  };
  return (
    <div ref={holder}>
      <Button quiet label={`${t("talk.showInDraft")}: ${quote}`} onClick={select}>
        {t("talk.showInDraft")}
      </Button>
    </div>
  );
}
