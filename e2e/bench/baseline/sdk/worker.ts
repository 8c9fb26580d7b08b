// The baseline: the usual way to build an agent on Cloudflare. It verifies the same token, drops
// duplicates, writes a journal row and updates its state. It does no tutoring, and has no D1.
import { Agent, getAgentByName } from "agents";
import { subjectOf } from "../token.ts";

interface Env extends Cloudflare.Env {
  LEARNER: DurableObjectNamespace<Learner>;
  TOKEN_SECRET: string;
}

interface LearnerEvent {
  id: string;
  type: string;
  taskId?: string;
}

interface State {
  version: number;
  currentTaskId: string | null;
  lastActiveAt: number;
  counts: Record<string, number>;
}

interface Receipt {
  eventId: string;
  duplicate: boolean;
  version: number;
}

export class Learner extends Agent<Env, State> {
  override initialState: State = { version: 0, currentTaskId: null, lastActiveAt: 0, counts: {} };

  override onStart(): void {
    this.sql`CREATE TABLE IF NOT EXISTS journal (version INTEGER PRIMARY KEY, event_id TEXT UNIQUE, at INTEGER, body TEXT)`;
  }

  record(event: LearnerEvent): Receipt {
    const [first] = this.sql<{ version: number }>`SELECT version FROM journal WHERE event_id = ${event.id}`;
    if (first) return { eventId: event.id, duplicate: true, version: first.version };

    const { counts, currentTaskId } = this.state;
    const version = this.state.version + 1;
    const now = Date.now();
    this.sql`INSERT INTO journal VALUES (${version}, ${event.id}, ${now}, ${JSON.stringify(event)})`;
    this.setState({
      version,
      currentTaskId: event.taskId ?? currentTaskId,
      lastActiveAt: now,
      counts: { ...counts, [event.type]: (counts[event.type] ?? 0) + 1 },
    });
    return { eventId: event.id, duplicate: false, version };
  }
}

export default {
  async fetch(request, env) {
    const learner = await subjectOf(request, env.TOKEN_SECRET);
    if (!learner) return new Response(null, { status: 401 });
    const agent = await getAgentByName(env.LEARNER, learner);
    return Response.json(await agent.record(await request.json<LearnerEvent>()));
  },
} satisfies ExportedHandler<Env>;
