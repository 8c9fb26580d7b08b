import type { EventReply, Event as LearnerEvent } from "../../../../client/schema.ts";
import { useApi } from "../../shared/api/context.ts";
import { useRefreshAll } from "../queries.ts";

/** What help is asked about: a task's present attempt, or work that was handed in. */
export interface Occasion {
  taskId: string;
  attempt?: number;
  courseVersion?: number;
  evaluationId?: string;
}

export type HelpEvent = Extract<LearnerEvent, { type: "HINT_REQUESTED" | "STEP_ANSWERED" | "SOLUTION_REQUESTED" }>;

/** Returns a function that asks for help. It ends once the page shows that help, so that a second tap uses up no more. */
export function useAsk({ evaluationId, ...envelope }: Occasion): (event: HelpEvent) => Promise<EventReply> {
  const api = useApi();
  const refreshAll = useRefreshAll();
  return async (event) => {
    const reply = await api.send({ ...envelope, type: event.type, data: { ...event.data, evaluationId } } as HelpEvent);
    await refreshAll();
    return reply;
  };
}
