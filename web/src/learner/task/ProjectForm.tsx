import { t } from "i18next";
import { Fragment, type VNode } from "preact";
import { useState } from "preact/hooks";
import type { Criterion, Deliverable, Task } from "../../../../client/schema.ts";
import { useApi } from "../../shared/api/context.ts";
import { Field } from "../../shared/forms/Field.tsx";
import type { FieldPhrases } from "../../shared/forms/problems.ts";
import { useSubmission } from "../../shared/forms/useSubmission.ts";
import { lazy } from "../../shared/frame/lazy.tsx";
import { flatText } from "../../shared/markdown/parse.ts";
import { byId } from "../../shared/questions/byId.ts";
import { useDraft } from "../../shared/session/useDraft.ts";
import { Badge } from "../../shared/ui/Badge.tsx";
import { List } from "../../shared/ui/List.tsx";
import { InlineMarkdown } from "../../shared/ui/Markdown.tsx";
import { Section } from "../../shared/ui/Section.tsx";
import { Talk } from "../talk/Talk.tsx";
import { useAttemptDraft } from "./attempt.ts";
import { Displaced } from "./Displaced.tsx";
import { FileField, type TextFile } from "./FileField.tsx";
import { HandInForm } from "./HandInForm.tsx";

const Workbench = lazy("workbench", async () => (await import("../../code/Workbench.tsx")).Workbench);

/** A link or a text is a string. */
type Value = string | TextFile;

export function ProjectForm({ task }: { task: Task }): VNode {
  const { drafts } = useApi();
  const submission = useSubmission();
  const typed = useAttemptDraft<string>(task);
  // A file stays on this device and in this attempt. It is a copy, and the next attempt needs the file as it is by then.
  const [files, setFiles, filesCopy] = useDraft<Record<string, TextFile | undefined>>(`files/${task.id}/${task.attempt}`, {});
  const [last] = useState(() => drafts.lastHandedIn(task.id) as Record<string, Value | undefined>);

  // The draft may hold a deliverable that a newer version of the course has dropped.
  const deliverables: Record<string, Value | null> = {};
  const texts: Record<string, string> = {};
  for (const { id, type } of task.deliverables) {
    const text = [typed.fields[id], last[id]].find((value) => typeof value === "string");
    if (type !== "file" && text !== undefined) texts[id] = text;
    deliverables[id] = (type === "file" ? byId(files, id) : text) ?? null;
  }
  const change = (id: string, value: Value | undefined) => {
    if (typeof value === "string") return typed.edit({ ...texts, [id]: value });
    setFiles({ ...files, [id]: value });
  };
  // What a link leads to may have changed, although the link has not.
  const isAsBefore = ({ id, type }: Deliverable) => type !== "url" && contentOf(deliverables[id]) === contentOf(byId(last, id));
  const isUnchanged = task.attempt > 1 && Object.keys(last).length > 0 && task.deliverables.every(isAsBefore);

  return (
    <HandInForm
      task={task}
      submission={submission}
      event={{ type: "TASK_SUBMITTED", data: { deliverables } }}
      draft={filesCopy}
      doubt={isUnchanged ? t("task.unchanged") : undefined}
    >
      <Rubric criteria={task.rubric} />
      {task.deliverables.map((deliverable) => (
        <Fragment key={deliverable.id}>
          <DeliverableField
            deliverable={deliverable}
            testedBy={task.rubric.filter((criterion) => criterion.deliverable === deliverable.id)}
            value={deliverables[deliverable.id] ?? undefined}
            last={task.attempt > 1 ? byId(last, deliverable.id) : undefined}
            error={submission.errorAt(`data.deliverables.${deliverable.id}`, phrasesFor(deliverable))}
            onInput={(value) => change(deliverable.id, value)}
          />
          <Displaced task={task} id={deliverable.id} entry={byId(typed.displaced, deliverable.id)} />
        </Fragment>
      ))}
      {!task.exam && (
        <Talk about="project" topic={{ taskId: task.id, attempt: task.attempt }} draft={deliverables} rubric={task.rubric} />
      )}
    </HandInForm>
  );
}

function contentOf(value: Value | null | undefined): string {
  return typeof value === "string" ? value : (value?.content ?? "");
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
  /** The criteria that run it as a program. */
  testedBy: Criterion[];
  value: Value | undefined;
  /** What was handed in for it in the last attempt. */
  last: Value | undefined;
  error: string | undefined;
  onInput(value: Value | undefined): void;
}

function DeliverableField({ deliverable, testedBy, value, last, error, onInput }: DeliverableProps): VNode {
  const label = deliverable.title ? flatText(deliverable.title) : deliverable.id;
  const text = typeof value === "string" ? value : "";
  const file = typeof value === "object" ? value : undefined;
  const lastName = typeof last === "object" ? last?.name : undefined;
  const language = testedBy[0]?.language;
  if (language && deliverable.type === "text") {
    const suites = testedBy.map(({ id, tests, hiddenTests }) => ({ target: { criterionId: id }, tests, hiddenTests }));
    return <Workbench label={label} language={language} suites={suites} value={text} error={error} onInput={onInput} />;
  }
  switch (deliverable.type) {
    case "file":
      return <FileField label={label} file={file} lastName={lastName} error={error} onInput={onInput} />;
    case "url":
      return <Field label={label} kind="url" value={text} error={error} onInput={onInput} />;
    case "text":
      return <Field label={label} rows={6} value={text} error={error} onInput={onInput} />;
  }
}
