import { t } from "i18next";
import type { VNode } from "preact";
import type { Course, Message } from "../../../../client/schema.ts";
import { joinFacts } from "../../shared/language/format.ts";
import { Section } from "../../shared/ui/Section.tsx";
import { FoldedDialogue } from "../parts/FoldedDialogue.tsx";
import { taskTitle } from "../parts/tasks.ts";
import { useFirstFew } from "../parts/useFirstFew.tsx";
import { useMessages } from "../queries.ts";

/** All of a learner's dialogues with the tutor, the latest first. Those on lessons and open attempts are shown nowhere else. */
export function Dialogues({ learner, course }: { learner: string; course: Course }): VNode | null {
  const newestFirst = (useMessages(learner).data ?? []).filter(({ source }) => source).toReversed();
  const [dialogues, more] = useFirstFew([...Map.groupBy(newestFirst, (message) => titleOf(message, course))]);
  if (dialogues.length === 0) return null;
  return (
    <Section title={t("console.dialogues")}>
      {dialogues.map(([title, messages]) => (
        <FoldedDialogue key={title} title={title} messages={messages.toReversed()} />
      ))}
      {more}
    </Section>
  );
}

function titleOf({ taskId, questionId, attempt }: Message, course: Course): string {
  return joinFacts(taskId && taskTitle(course, taskId), questionId, attempt && t("work.attempt", { number: attempt }));
}
