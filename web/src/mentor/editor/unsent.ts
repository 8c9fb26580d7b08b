// What an author types is kept in the browser at once, and sent to the draft when they pause.
import { type QueryClient, useQueryClient } from "@tanstack/preact-query";
import { Problem } from "../../../../client/client.ts";
import type { Item } from "../../../../client/schema.ts";
import type { Api } from "../../shared/api/api.ts";
import { useApi, useRedrawOn } from "../../shared/api/context.ts";
import { storageKey } from "../../shared/session/session.ts";
import { keysFrom, load, save } from "../../shared/session/storage.ts";
import { type ItemKey, isSame } from "./content.ts";
import { noteSaved, rereadItem } from "./queries.ts";
import { reword } from "./words.ts";

const PAUSE_MS = 700;
const RETRY_MS = 5000;

export interface Edit extends ItemKey {
  content: unknown;
  /** The revision that the edit was made from, which must still be the item's. */
  revision: string;
  machineDrafted?: boolean;
  /** Content whose reply never came. It goes again first, or the server's copy of it would be taken for another's work. */
  inDoubt?: unknown;
}

/** The edits that the server does not have yet. It fires "change". */
class Unsent extends EventTarget {
  readonly #api: Api;
  readonly #client: QueryClient;
  readonly #edits = new Map<string, Edit>();
  readonly #problems = new Map<string, Problem>();
  #timer?: ReturnType<typeof setTimeout>;
  #sending = Promise.resolve();

  constructor(api: Api, client: QueryClient) {
    super();
    this.#api = api;
    this.#client = client;
    for (const name of keysFrom(storageKey(api.session, "editor/"))) {
      const edit = load<Edit>(name);
      if (edit) this.#edits.set(name, edit);
    }
    addEventListener("online", () => this.#sendAfter(0));
    this.#sendAfter(0);
  }

  get all(): Edit[] {
    return [...this.#edits.values()];
  }

  editOf(key: ItemKey): Edit | undefined {
    return this.#edits.get(this.#nameOf(key));
  }

  /** Says why an edit was not saved at the last try. */
  problemOf(key: ItemKey): Problem | undefined {
    return this.#problems.get(this.#nameOf(key));
  }

  /** Gives new content to an item as it was read. */
  change(item: Item, content: unknown): void {
    const { kind, id, revision, machineDrafted } = item;
    this.#keep(item, { kind, id, revision, machineDrafted, ...this.editOf(item), content });
    this.#sendAfter(PAUSE_MS);
  }

  /** Has an edit replace another's work, which its author has now seen. */
  insist(item: Item): void {
    const content = this.editOf(item)?.content;
    this.drop(item);
    this.change(item, content);
  }

  drop(key: ItemKey): void {
    this.#problems.delete(this.#nameOf(key));
    this.#keep(key, undefined);
  }

  /** Sends all the edits now. It throws if that of an item, or else any, is left. */
  async flush(key?: ItemKey): Promise<void> {
    await this.#sendAll();
    const problem = key ? this.problemOf(key) : this.#problems.values().next().value;
    if (problem) throw problem;
  }

  #nameOf({ kind, id }: ItemKey): string {
    return storageKey(this.#api.session, `editor/${kind}/${id}`);
  }

  #keep(key: ItemKey, edit: Edit | undefined): void {
    const name = this.#nameOf(key);
    if (edit) this.#edits.set(name, edit);
    else this.#edits.delete(name);
    save(name, edit);
    this.dispatchEvent(new Event("change"));
  }

  #sendAfter(ms: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#sendAll(), ms);
  }

  /** One round waits for the one before, since each save needs the revision that the last has made. */
  #sendAll(): Promise<void> {
    this.#sending = this.#sending.then(async () => {
      for (const { kind, id, inDoubt } of this.all) {
        if (inDoubt !== undefined) await this.#send({ kind, id });
        await this.#send({ kind, id });
      }
    });
    return this.#sending;
  }

  async #send(key: ItemKey): Promise<void> {
    const edit = this.editOf(key);
    if (!edit) return;
    const { revision, machineDrafted } = edit;
    const content = edit.inDoubt ?? edit.content;
    this.#keep(key, { ...edit, inDoubt: content });
    try {
      const item = await this.#api
        .call("put", "/draft/items/{kind}/{id}", key, { content, revision, machineDrafted })
        .catch(reword);
      await noteSaved(this.#client, item);
      this.#settle(item, content);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      await this.#fail(key, error);
    }
  }

  /** The author may have typed on while the save was under way. */
  #settle(saved: Item, sent: unknown): void {
    const edit = this.editOf(saved);
    this.#problems.delete(this.#nameOf(saved));
    const isDone = !edit || isSame(edit.content, sent);
    this.#keep(saved, isDone ? undefined : { ...edit, revision: saved.revision, inDoubt: undefined });
  }

  async #fail(key: ItemKey, problem: Problem): Promise<void> {
    const mayPass = problem.passing || problem.status === 429;
    if (mayPass) this.#sendAfter(RETRY_MS);
    if (problem.code === "stale_item") await rereadItem(this.#client, key);
    const edit = this.editOf(key);
    if (!edit) return;
    this.#problems.set(this.#nameOf(key), problem);
    this.#keep(key, mayPass ? edit : { ...edit, inDoubt: undefined });
  }
}

/** It outlives the editor's screens, so that leaving one loses nothing. A page has one session for as long as it is open. */
let unsent: Unsent | undefined;

export function useUnsent(): Unsent {
  const api = useApi();
  const client = useQueryClient();
  unsent ??= new Unsent(api, client);
  useRedrawOn(unsent, "change");
  return unsent;
}
