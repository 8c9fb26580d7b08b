import { t } from "i18next";
import type { VNode } from "preact";
import type { Answer, Course, Message, RecordedEvent } from "../../../../client/schema.ts";
import { formatTime, joinFacts } from "../../shared/language/format.ts";
import { Badge } from "../../shared/ui/Badge.tsx";
import { Markdown } from "../../shared/ui/Markdown.tsx";
import typography from "../../shared/ui/typography.module.css";
import { taskTitle } from "../parts/tasks.ts";

const TYPES = ["HINT_REQUESTED", "STEP_ANSWERED", "SOLUTION_REQUESTED", "SUPPORT_RATED"] as const;

/** An event in which the learner sought help. Each type has some of these fields. */
export interface HelpEvent extends RecordedEvent {
  type: (typeof TYPES)[number];
  data?: {
    questionId?: string;
    stepId?: string;
    answer?: Answer;
    evaluationId?: string;
    supportId?: string;
    helpful?: boolean;
  };
}

export function isHelpEvent(event: RecordedEvent): event is HelpEvent {
  return TYPES.some((type) => type === event.type);
}

interface Props {
  event: HelpEvent;
  course: Course;
  messages: Message[];
  linkTo(evaluationId: string): string;
}

/** One request for help, with the hint or the answer from support that it is about. */
export function HelpEntry({ event, course, messages, linkTo }: Props): VNode {
  const { questionId, stepId, answer, evaluationId, helpful } = event.data ?? {};
  const place = joinFacts(event.taskId && taskTitle(course, event.taskId), questionId, stepId);
  const message = messageOf(event, messages);
  return (
    <li>
      <p class={typography.muted}>{formatTime(event.at)}</p>
      <p>
        <Badge>{helpful ? t("helpEvent.helped") : t(`helpEvent.${event.type}`)}</Badge>{" "}
        {evaluationId ? <a href={linkTo(evaluationId)}>{place}</a> : place}
      </p>
      {answer !== undefined && <p class={typography.verbatim}>{typeof answer === "string" ? answer : JSON.stringify(answer)}</p>}
      {message?.question && <q class={typography.verbatim}>{message.question}</q>}
      {message && <Markdown text={message.text} />}
    </li>
  );
}

function messageOf({ type, at, data }: HelpEvent, messages: Message[]): Message | undefined {
  // A hint's message is made at the instant of its request.
  if (type === "HINT_REQUESTED") return messages.find((message) => message.kind === "hint" && message.at === at);
  if (type === "SUPPORT_RATED") return messages.find(({ supportId }) => supportId === data?.supportId);
  return undefined;
}
