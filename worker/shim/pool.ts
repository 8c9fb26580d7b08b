// Decides which Go instance takes a call. Wasm memory never shrinks, and all the instances of an isolate share its 128 MB.

/** An instance that has grown past this is replaced. */
const RECYCLE_BYTES = 48 * 2 ** 20;

/**
 * A large instance stays while it has calls under way. They would keep its memory anyway, and more calls can reuse that.
 * One that is never idle is replaced after this long, since the D1 driver leaks a little on each query.
 */
const PATIENCE_MS = 5 * 60_000;

/** An instance with other settings than the latest call's is kept this long, since objects may still call with those. */
const OTHER_SETTINGS_MS = 60_000;

/** A call that the platform cancels never ends. None that is alive lasts longer than this. */
const CALL_MS_MAX = 15 * 60_000;

export interface Runner {
  readonly memoryBytes: number;
  /** Whether it can take another call. */
  readonly alive: boolean;
}

interface Member<R> {
  runner: R;
  settings: string;
  /** The calls that are under way, oldest first. */
  calls: Set<{ begunAt: number }>;
  usedAt: number;
  largeSince?: number;
  /** A retired instance only finishes its calls. */
  retired?: boolean;
}

export class Pool<R extends Runner> {
  #members: Member<R>[] = [];
  #peakBytes = 0;
  readonly #now: () => number;

  constructor(now: () => number) {
    this.#now = now;
  }

  /** Runs a call in an instance that has these settings, and has one made if there is none. */
  async run<Result>(settings: string, make: () => R, work: (runner: R) => Promise<Result>): Promise<Result> {
    const now = this.#now();
    this.#tidy(settings, now);
    let member = this.#members.find((m) => m.settings === settings && !m.retired);
    if (!member) {
      member = { runner: make(), settings, calls: new Set(), usedAt: now };
      this.#members.push(member);
    }
    const call = { begunAt: now };
    member.usedAt = now;
    member.calls.add(call);
    try {
      return await work(member.runner);
    } finally {
      member.calls.delete(call);
      this.#dropFinished();
    }
  }

  /** Returns how many instances are live, and the most memory that they have had together. */
  describe(): { instances: number; peakBytes: number } {
    this.#notePeak();
    return { instances: this.#members.length, peakBytes: this.#peakBytes };
  }

  #tidy(settings: string, now: number): void {
    for (const member of this.#members) {
      for (const call of member.calls) {
        if (now - call.begunAt < CALL_MS_MAX) break;
        member.calls.delete(call);
      }
      if (member.runner.memoryBytes > RECYCLE_BYTES) member.largeSince ??= now;
      const isForgotten = member.settings !== settings && now - member.usedAt >= OTHER_SETTINGS_MS;
      member.retired ||= !member.runner.alive || isForgotten || this.#isDueForItsSize(member, now);
    }
    this.#dropFinished();
  }

  #isDueForItsSize({ largeSince, calls }: Member<R>, now: number): boolean {
    if (largeSince === undefined) return false;
    const anotherIsRetired = this.#members.some((m) => m.retired);
    return calls.size === 0 || (now - largeSince >= PATIENCE_MS && !anotherIsRetired);
  }

  #dropFinished(): void {
    // The total falls only here, so no peak is missed.
    this.#notePeak();
    this.#members = this.#members.filter((m) => !m.retired || m.calls.size > 0);
  }

  #notePeak(): void {
    const total = this.#members.reduce((sum, m) => sum + m.runner.memoryBytes, 0);
    this.#peakBytes = Math.max(this.#peakBytes, total);
  }
}
