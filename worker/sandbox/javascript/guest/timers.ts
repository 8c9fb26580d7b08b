// Timers, on a clock that the host moves on whenever there is nothing else to do.

interface Timer {
  due: number;
  run: () => void;
}

const timers = new Map<number, Timer>();
let lastId = 0;

type Callback = (...values: unknown[]) => void;

function setter(repeats: boolean) {
  return (callback: Callback, delay = 0, ...values: unknown[]): number => {
    const id = ++lastId;
    const book = () => timers.set(id, { due: Date.now() + Math.max(0, Math.ceil(delay) || 0), run });
    const run = () => {
      if (repeats) book();
      callback(...values);
    };
    book();
    return id;
  };
}

const clear = (id: number): void => void timers.delete(id);

export const timerGlobals = { setTimeout: setter(false), setInterval: setter(true), clearTimeout: clear, clearInterval: clear };

export function nextTimer(): number {
  return Math.min(...Array.from(timers.values(), ({ due }) => due));
}

/** Runs a timer that is due, as a job, so that what it throws is a rejection that nothing handles. */
export function fireTimer(now: number): void {
  const [id, timer] = [...timers].find(([, { due }]) => due <= now) ?? [0, undefined];
  timers.delete(id);
  if (timer) void Promise.resolve().then(timer.run);
}
