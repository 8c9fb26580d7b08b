import type { Message } from "../../../../client/schema.ts";

/** What a dialogue with the tutor is about: one question, or else a whole task. */
export interface Topic {
  taskId: string;
  questionId?: string;
  /** Without it, the dialogues of every attempt are one. */
  attempt?: number;
}

/** Returns the exchanges on a topic. Only a reply of the tutor's has a source. */
export function dialogueOn({ taskId, questionId, attempt }: Topic, messages: Message[] = []): Message[] {
  const isOnTopic = (message: Message) => message.taskId === taskId && message.questionId === questionId;
  const isInAttempt = (message: Message) => attempt === undefined || message.attempt === attempt;
  return messages.filter((message) => message.source && isOnTopic(message) && isInAttempt(message));
}
