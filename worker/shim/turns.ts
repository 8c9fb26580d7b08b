// Lets only so many alarms into Go at once. When a whole cohort falls due together, their stacks would fill the instance.

const TURNS_MAX = 64;
/** A turn lapses, since an object that is reset never gives its own back. */
const TURN_MS = 30_000;

const turns = new Set<{ endsAt: number }>();

const POLL_FIRST_MS = 100;
const POLL_LONGEST_MS = 4000;

function dropLapsedTurns(): void {
  // A set keeps its order, so the turns that end first come first.
  for (const turn of turns) {
    if (turn.endsAt > Date.now()) break;
    turns.delete(turn);
  }
}

/** Runs work once there is a free turn. It polls for one, since one request may not wait on another's promise. */
export async function inTurn(work: () => Promise<unknown>): Promise<void> {
  dropLapsedTurns();
  for (let ms = POLL_FIRST_MS; turns.size >= TURNS_MAX; ms = Math.min(2 * ms, POLL_LONGEST_MS)) {
    // The random part keeps the waiting alarms from all asking at once.
    await scheduler.wait(ms * (0.5 + Math.random()));
    dropLapsedTurns();
  }
  const turn = { endsAt: Date.now() + TURN_MS };
  turns.add(turn);
  try {
    await work();
  } finally {
    turns.delete(turn);
  }
}
