import { t } from "i18next";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Task } from "../../../../client/schema.ts";
import { useApi } from "../../shared/api/context.ts";
import type { Fields } from "../../shared/api/merge.ts";
import { describeRefusal } from "../../shared/forms/problems.ts";
import { goTo } from "../../shared/frame/route.ts";
import { Button } from "../../shared/ui/Button.tsx";
import layout from "../../shared/ui/layout.module.css";
import { Notice } from "../../shared/ui/Notice.tsx";
import { useTask } from "../queries.ts";
import { EntryView } from "./EntryView.tsx";
import type { Stranded } from "./stranded.ts";

interface Props {
  taskId: string;
  work: Stranded;
  onDismiss(): void;
}

/** Says that some work was not handed in, shows it, and offers to carry it into the task's next attempt. */
export function StrandedNotice({ taskId, work, onDismiss }: Props): VNode {
  const { drafts } = useApi();
  const task = useTask(taskId).data;
  // The learner was at the foot of the form, and the notice is above it.
  useEffect(() => scrollTo(0, 0), [work]);

  const entries = Object.entries(work.entries);
  const fitting = task && !task.blocked ? fieldsFor(task, work) : {};
  const fitCount = Object.keys(fitting).length;
  const reuse = (next: Task) => {
    drafts.edit(next, fitting);
    goTo("task", taskId);
    // What does not fit stays on show.
    if (fitCount === entries.length) onDismiss();
  };
  return (
    <section class={layout.tightCardStack} aria-label={t("stranded.title")}>
      <h2>{t("stranded.title")}</h2>
      <Notice tone="warn" announce="alert">
        {work.refusal ? describeRefusal(work.refusal) : t("stranded.changed")}
      </Notice>
      {entries.length > 0 && (
        <details>
          <summary>{t("stranded.typed")}</summary>
          <div class={layout.stack}>
            {entries.map(([id, entry]) => (
              <EntryView key={id} entry={entry} withPrompt />
            ))}
          </div>
        </details>
      )}
      <div class={layout.row}>
        {task && fitCount > 0 && <Button onClick={() => reuse(task)}>{t("stranded.reuse")}</Button>}
        <Button onClick={onDismiss}>{t("stranded.dismiss")}</Button>
      </div>
    </section>
  );
}

/** Returns the entries that a task still asks for. A question may come again with other numbers, and its old answer is then wrong. */
function fieldsFor({ questions, deliverables }: Task, { entries }: Stranded): Fields {
  const fields: Fields = {};
  for (const { id } of deliverables) {
    if (typeof entries[id] === "string") fields[id] = entries[id];
  }
  for (const { id, prompt } of questions) {
    const entry = entries[id];
    const isAskedAgain = typeof entry === "object" && "question" in entry && entry.question?.prompt === prompt;
    if (isAskedAgain) fields[id] = { answer: entry.answer, confidence: entry.confidence };
  }
  return fields;
}
