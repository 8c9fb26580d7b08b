import { useState } from "preact/hooks";
import type { Problem } from "../../../../client/client.ts";
import type { TutorRequest } from "../../../../client/schema.ts";
import { useApi, useOnAnswer } from "../../shared/api/context.ts";
import type { DraftCopy, Write } from "../../shared/api/outbox.ts";
import { useSubmission } from "../../shared/forms/useSubmission.ts";
import { useRefreshAll } from "../queries.ts";
import type { TalkProps } from "./Talk.tsx";

type Turn = Pick<TutorRequest, "text" | "review">;

/** Sends the learner's turns one at a time. It also follows a turn that was sent before a reload, or before the box was closed. */
export function useTurns({ topic, evaluationId, draft }: TalkProps) {
  const api = useApi();
  const refreshAll = useRefreshAll();
  const { run, busy } = useSubmission();
  const [problem, setProblem] = useState<Problem>();
  const { taskId, questionId } = topic;

  const isOnTopic = ({ path, body }: Write) => {
    const turn = body as Partial<TutorRequest>;
    return path.endsWith("/tutor") && turn.taskId === taskId && turn.questionId === questionId;
  };
  useOnAnswer((answer) => {
    if (isOnTopic(answer.write)) setProblem(answer.problem);
  });
  const isWaiting = busy || api.unsent.some(isOnTopic);

  /** typed is the copy of the words in the box, which are cleared only once the server has them. */
  const send = (turn: Turn, typed?: DraftCopy) => {
    if (isWaiting) return;
    setProblem(undefined);
    const occasion = evaluationId ? { evaluationId } : { attempt: topic.attempt };
    run(async () => {
      await api.talk({ taskId, questionId, ...occasion, draft, ...turn }, { draft: typed });
      // The reply may have shown a hint or a step, which the task has.
      await refreshAll();
    });
  };
  return { send, isWaiting, problem };
}
