import { t } from "i18next";
import type { VNode } from "preact";
import type { Question, Task } from "../../../../client/schema.ts";
import { useApi } from "../../shared/api/context.ts";
import { Button } from "../../shared/ui/Button.tsx";
import layout from "../../shared/ui/layout.module.css";
import { Notice } from "../../shared/ui/Notice.tsx";
import { EntryView } from "./EntryView.tsx";
import type { Reply } from "./QuestionCard.tsx";

interface Props {
  task: Task;
  id: string;
  entry: Reply | string | undefined;
  question?: Question;
}

/** Shows what was written here in a field that another device changed first, and lets the learner choose. */
export function Displaced({ task, id, entry, question }: Props): VNode | null {
  const { drafts } = useApi();
  if (entry === undefined) return null;
  return (
    <Notice tone="warn" announce="status">
      <div class={layout.tightStack}>
        <p>{t("draft.displaced")}</p>
        <EntryView entry={typeof entry === "string" ? entry : { ...entry, question }} />
        <div class={layout.row}>
          <Button onClick={() => drafts.edit(task, { [id]: entry }, id)}>{t("draft.restore")}</Button>
          <Button quiet onClick={() => drafts.edit(task, {}, id)}>
            {t("stranded.dismiss")}
          </Button>
        </div>
      </div>
    </Notice>
  );
}
