import { t } from "i18next";
import type { VNode } from "preact";
import type { Criterion, Deliverable, Task } from "../../../../client/schema.ts";
import { Field } from "../../shared/forms/Field.tsx";
import type { FieldPhrases } from "../../shared/forms/problems.ts";
import { useSubmission } from "../../shared/forms/useSubmission.ts";
import { flatText } from "../../shared/markdown/parse.ts";
import { Badge } from "../../shared/ui/Badge.tsx";
import { List } from "../../shared/ui/List.tsx";
import { InlineMarkdown } from "../../shared/ui/Markdown.tsx";
import { Section } from "../../shared/ui/Section.tsx";
import { Talk } from "../talk/Talk.tsx";
import { useAttemptDraft } from "./attempt.ts";
import { FileField, type TextFile } from "./FileField.tsx";
import { HandInForm } from "./HandInForm.tsx";

/** A link or a text is a string. */
type Value = string | TextFile;

export function ProjectForm({ task }: { task: Task }): VNode {
  const [draft, setDraft] = useAttemptDraft<Record<string, Value | undefined>>(task, {});
  const submission = useSubmission();
  // The draft may hold a deliverable that a newer version of the course has dropped.
  const deliverables = Object.fromEntries(task.deliverables.map(({ id }) => [id, draft[id] ?? null]));
  return (
    <HandInForm task={task} submission={submission} event={{ type: "TASK_SUBMITTED", data: { deliverables } }}>
      <Rubric criteria={task.rubric} />
      {task.deliverables.map((deliverable) => (
        <DeliverableField
          key={deliverable.id}
          deliverable={deliverable}
          value={draft[deliverable.id]}
          error={submission.errorAt(`data.deliverables.${deliverable.id}`, phrasesFor(deliverable))}
          onInput={(value) => setDraft({ ...draft, [deliverable.id]: value })}
        />
      ))}
      {!task.exam && (
        <Talk about="project" topic={{ taskId: task.id, attempt: task.attempt }} draft={deliverables} rubric={task.rubric} />
      )}
    </HandInForm>
  );
}

function phrasesFor({ type }: Deliverable): FieldPhrases {
  return type === "file" ? { malformed: t("file.notUtf8") } : {};
}

function Rubric({ criteria }: { criteria: Criterion[] }): VNode {
  return (
    <Section title={t("task.rubric")}>
      <List look="bullets">
        {criteria.map(({ id, text, required }) => (
          <li key={id}>
            <InlineMarkdown authored text={text} /> {required && <Badge>{t("work.mustMeet")}</Badge>}
          </li>
        ))}
      </List>
    </Section>
  );
}

interface DeliverableProps {
  deliverable: Deliverable;
  value: Value | undefined;
  error: string | undefined;
  onInput(value: Value | undefined): void;
}

function DeliverableField({ deliverable, value, error, onInput }: DeliverableProps): VNode {
  const label = deliverable.title ? flatText(deliverable.title) : deliverable.id;
  const text = typeof value === "string" ? value : "";
  const file = typeof value === "object" ? value : undefined;
  switch (deliverable.type) {
    case "file":
      return <FileField label={label} file={file} error={error} onInput={onInput} />;
    case "url":
      return <Field label={label} kind="url" value={text} error={error} onInput={onInput} />;
    case "text":
      return <Field label={label} rows={6} value={text} error={error} onInput={onInput} />;
  }
}
