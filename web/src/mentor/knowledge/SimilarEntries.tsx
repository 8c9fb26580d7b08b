import { t } from "i18next";
import type { VNode } from "preact";
import type { SimilarEntry } from "../../../../client/schema.ts";
import { Tick } from "../../shared/forms/Tick.tsx";
import { List } from "../../shared/ui/List.tsx";
import layout from "../../shared/ui/layout.module.css";
import { Notice } from "../../shared/ui/Notice.tsx";
import typography from "../../shared/ui/typography.module.css";
import type { Saving } from "./useSaving.ts";

/** Shows the entries that may answer a question already, and what saving another will do to them. */
export function SimilarEntries({ saving, isEdit }: { saving: Saving; isEdit?: boolean }): VNode | null {
  const { similar, replaced, setReplaced } = saving;
  if (similar.length === 0) return null;
  const mayChoose = !isEdit && !similar.some(({ twin, id }) => twin && id);
  const outcomeOf = ({ id, twin }: SimilarEntry) => {
    if (twin) return <p>{id === replaced ? t("knowledge.willReplace") : t("knowledge.willOverride")}</p>;
    if (!id || !mayChoose) return null;
    return (
      <Tick small checked={id === replaced} onChange={(checked) => setReplaced(checked ? id : "")}>
        {t("knowledge.replace")}
      </Tick>
    );
  };
  return (
    <Notice tone="warn" announce="status">
      <div class={layout.tightStack}>
        <p>{similar.some(({ twin }) => twin) ? t("knowledge.exists") : t("knowledge.similar")}</p>
        <List look="ruled">
          {similar.map((entry) => (
            <li key={entry.id ?? entry.question} class={layout.tightStack}>
              <EntryText entry={entry} />
              {outcomeOf(entry)}
            </li>
          ))}
        </List>
      </div>
    </Notice>
  );
}

export function EntryText({ entry }: { entry: { question: string; answer: string } }): VNode {
  return (
    <div class={typography.verbatim} dir="auto">
      <strong>{entry.question}</strong>
      <p>{entry.answer}</p>
    </div>
  );
}
