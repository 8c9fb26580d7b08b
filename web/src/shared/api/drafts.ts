// A learner's unfinished work. It is written to the browser at each change, and to the server a little later.
import { Problem } from "../../../../client/client.ts";
import type { Question, Task } from "../../../../client/schema.ts";
import { storageKey } from "../session/session.ts";
import { keysFrom, load, save } from "../session/storage.ts";
import type { Answer, Api } from "./api.ts";
import { type Fields, fieldsIn, hasChanges, merge, type Versions } from "./merge.ts";
import { handInOf } from "./outbox.ts";

const FIRST_SAVE_MS = 1500;
/** Each save is a row on the bill and part of the learner's share, so saves are spaced, and the more so the longer the draft. */
const SAVE_GAP_MS = 10_000;
const SAVE_GAP_MS_PER_CHARACTER = 2;
const RETRY_MS = 30_000;
/** A save is sent again at once after an older one that was left over, and after a merge. */
const SENDS_MAX = 4;

/** The refusals which say that an attempt has been handed in. */
const ATTEMPT_OVER = ["stale_attempt", "diagnostic_taken", "grade_pending", "attempts_used"];

/** What the browser keeps of the work on one attempt. */
export interface Work extends Versions {
  taskId: string;
  attempt: number;
  courseVersion: number;
  /** The questions as they were asked, by which the answers can still be shown once the attempt is over. */
  questions: Question[];
  /** The server's version of the base, or 0. */
  version: number;
  /** A save whose answer has not come. It is sent again as it was, since it may have arrived. */
  pending?: { id: string; attempt: number; courseVersion: number; data: { draft: Fields; baseVersion: number } };
}

/** It fires "change" when any work changes, and "overtaken" with unsaved Work whose attempt turns out to be over. */
export class Drafts extends EventTarget {
  /** The tasks whose last save failed. */
  readonly failed = new Set<string>();

  readonly #api: Api;
  readonly #prefix: string;
  /** The browser's storage is the truth, so that tabs agree. This holds only what that would not take. */
  readonly #unstored = new Map<string, Work>();
  #timer?: number;
  #nextSaveAt = 0;
  #saving: Promise<unknown> = Promise.resolve();

  constructor(api: Api) {
    super();
    this.#api = api;
    this.#prefix = storageKey(api.session, "work/");
    api.addEventListener("write", (event) => this.#noteAnswer((event as CustomEvent<Answer>).detail));
    addEventListener("storage", () => this.dispatchEvent(new Event("change")));
    addEventListener("online", () => this.saveSoon(0));
    document.addEventListener("visibilitychange", () => this.saveAll().catch(() => {}));
  }

  get hasUnsaved(): boolean {
    return this.#unsaved().length > 0;
  }

  /** Returns the work on a task's attempt, with all that the task says was saved. */
  of(task: Task): Work {
    const kept = this.#get(task.id);
    const work = kept?.attempt === task.attempt ? kept : this.#begin(task);
    const { courseVersion, questions, draftVersion = 0 } = task;
    // The task may have been read before this device's last save.
    return { ...(draftVersion > work.version ? mergeWith(work, task) : work), courseVersion, questions };
  }

  /** Changes some fields, and drops what was set aside from them if they are settled. */
  edit(task: Task, changes: Fields, settled?: string): void {
    const kept = this.#get(task.id);
    if (kept && kept.attempt !== task.attempt) this.#overtake(kept);
    const work = this.of(task);
    const displaced = settled ? { ...work.displaced, [settled]: undefined } : work.displaced;
    this.#put(task.id, { ...work, fields: { ...work.fields, ...changes }, displaced });
    if (this.#timer === undefined) this.saveSoon(Math.max(FIRST_SAVE_MS, this.#nextSaveAt - Date.now()));
  }

  /** Returns the deliverables that a project was last handed in with from this browser. */
  lastHandedIn(taskId: string): Fields {
    return load(this.#keyOfDraft(taskId)) ?? {};
  }

  /** Forgets the work from before a retake, whose attempts are numbered from the start again. */
  noteRetake(at: string): void {
    const key = storageKey(this.#api.session, "retaken");
    if (load(key) === at) return;
    save(key, at);
    for (const taskId of this.#taskIds()) this.#put(taskId, undefined);
  }

  saveSoon(ms: number): void {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.saveAll().catch(() => {}), ms);
  }

  /** Saves all that has changed, after any saves that are under way. It throws if any is not saved. */
  saveAll(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const saved = this.#saving.then(async () => {
      const failures: unknown[] = [];
      for (const taskId of this.#unsaved()) await this.#save(taskId).catch((error) => failures.push(error));
      if (failures.length > 0) throw failures[0];
    });
    this.#saving = saved.catch(() => {});
    return saved;
  }

  async #save(taskId: string): Promise<void> {
    try {
      for (let sends = 1; await this.#send(taskId); sends++) {
        if (sends === SENDS_MAX) throw new Problem(0);
      }
      this.failed.delete(taskId);
    } catch (error) {
      this.failed.add(taskId);
      if (error instanceof Problem && mayPass(error) && this.#api.isSignedIn) this.saveSoon(RETRY_MS);
      throw error;
    } finally {
      this.dispatchEvent(new Event("change"));
    }
  }

  /** Sends one save, and reports whether another is needed at once. */
  async #send(taskId: string): Promise<boolean> {
    const work = this.#get(taskId);
    if (!work || !isUnsaved(work)) return false;
    const { attempt, courseVersion, fields, version } = work;
    const pending = work.pending ?? {
      id: crypto.randomUUID(),
      attempt,
      courseVersion,
      data: { draft: fields, baseVersion: version },
    };
    this.#put(taskId, { ...work, pending });
    this.#nextSaveAt = Date.now() + SAVE_GAP_MS + SAVE_GAP_MS_PER_CHARACTER * JSON.stringify(fields).length;
    // The work may be changed, merged or handed in while the request is on its way.
    const settle = (change: (work: Work) => Work) => {
      const now = this.#get(taskId);
      if (now?.pending?.id === pending.id) this.#put(taskId, change({ ...now, pending: undefined }));
    };
    try {
      const { draftVersion = 0 } = await this.#api.post({ ...pending, type: "WORK_SAVED", taskId });
      settle((now) => ({ ...now, base: pending.data.draft, version: draftVersion }));
      return work.pending !== undefined;
    } catch (error) {
      if (!(error instanceof Problem) || mayPass(error)) throw error;
      if (error.code === "stale_draft") {
        const task = await this.#api.get("/learners/{learner}/tasks/{id}", { id: taskId });
        settle((now) => (task.attempt === attempt ? mergeWith({ ...now, pending }, task) : now));
        return true;
      }
      settle((now) => now);
      if (error.status !== 404 && !ATTEMPT_OVER.includes(error.code)) throw error;
      const late = this.#get(taskId);
      if (late?.attempt === attempt && !this.#api.isHandingIn(taskId)) this.#overtake(late);
      return false;
    }
  }

  #taskIds(): string[] {
    const stored = keysFrom(this.#prefix).map((key) => key.slice(this.#prefix.length));
    return [...new Set([...stored, ...this.#unstored.keys()])];
  }

  /** Work that is being handed in is left out, since the hand-in carries it. */
  #unsaved(): string[] {
    return this.#taskIds().filter((taskId) => {
      const work = this.#get(taskId);
      return work && isUnsaved(work) && !this.#api.isHandingIn(taskId);
    });
  }

  #noteAnswer({ write, problem }: Answer): void {
    const event = handInOf(write);
    if (!event || (problem && !ATTEMPT_OVER.includes(problem.code))) return;
    const { taskId, attempt } = event;
    if (!problem && event.type === "TASK_SUBMITTED") save(this.#keyOfDraft(taskId), event.data?.deliverables);
    save(this.#keyOfDraft(`${taskId}/${attempt}`), undefined);
    this.failed.delete(taskId);
    if (this.#get(taskId)?.attempt === attempt) this.#put(taskId, undefined);
  }

  #overtake(work: Work): void {
    if (isUnsaved(work)) this.dispatchEvent(new CustomEvent("overtaken", { detail: work }));
    this.#put(work.taskId, undefined);
  }

  /** The first release kept a quiz's answers under a key of their attempt's own. */
  #begin({ id, attempt, courseVersion }: Task): Work {
    const fields = load<Fields>(this.#keyOfDraft(`${id}/${attempt}`)) ?? {};
    return { taskId: id, attempt, courseVersion, questions: [], fields, base: {}, displaced: {}, version: 0 };
  }

  #keyOfDraft(name: string): string {
    return storageKey(this.#api.session, `draft/${name}`);
  }

  #get(taskId: string): Work | undefined {
    return this.#unstored.get(taskId) ?? load(this.#prefix + taskId);
  }

  #put(taskId: string, work: Work | undefined): void {
    const isStored = save(this.#prefix + taskId, work);
    if (work && !isStored) this.#unstored.set(taskId, work);
    else this.#unstored.delete(taskId);
    this.dispatchEvent(new Event("change"));
  }
}

function isUnsaved(work: Work): boolean {
  return work.pending !== undefined || hasChanges(work);
}

/** Reports whether the same request may yet be taken, if only after signing in again. */
function mayPass({ passing, status }: Problem): boolean {
  return passing || status === 401 || status === 429;
}

function mergeWith(work: Work, { draft, draftVersion: version = 0 }: Task): Work {
  const saved = fieldsIn(draft);
  // A version goes down only when the learner is restored from a backup, whose draft is the older one.
  const ours = version < work.version ? saved : work.pending?.data.draft;
  return { ...work, ...merge(work, saved, ours), version, pending: undefined };
}
