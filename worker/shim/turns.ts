// Lets only so many alarms into Go at once. When a whole cohort falls due together, their stacks would fill the instance.

const TURNS_MAX = 64;
/** A turn lapses, since an object that is reset never gives its own back. */
const TURN_MS = 30_000;

const turns = new Set<{ endsAt: number }>();

function isFull(): boolean {
  for (const turn of turns) {
    if (turn.endsAt > Date.now()) break;
    turns.delete(turn);
  }
  return turns.size >= TURNS_MAX;
}

/** It polls, since one request may not wait on another's promise. */
export async function inTurn(work: () => Promise<unknown>): Promise<void> {
  for (let ms = 100; isFull(); ms = Math.min(2 * ms, 4000)) await scheduler.wait(ms * (0.5 + Math.random()));
  const turn = { endsAt: Date.now() + TURN_MS };
  turns.add(turn);
  try {
    await work();
  } finally {
    turns.delete(turn);
  }
}
