import { createContext } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import type { Api, Problem } from "./api.ts";
import { storageKey } from "./session.ts";
import { load, save } from "./storage.ts";

export const ApiContext = createContext(undefined as unknown as Api);
export const useApi = (): Api => useContext(ApiContext);

export interface Resource<Value> {
  value?: Value;
  problem?: Problem;
  retry(): void;
}

/** Loads what key names, and again whenever version changes. The last value stays on show meanwhile. */
export function useResource<Value>(key: string, version: unknown, fetch: () => Promise<Value>): Resource<Value> {
  const [state, setState] = useState<{ key: string; value?: Value; problem?: Problem }>({ key });
  const [tries, setTries] = useState(0);
  useEffect(() => {
    let wanted = true;
    fetch().then(
      (value) => wanted && setState({ key, value }),
      (problem) => wanted && setState((old) => ({ ...(old.key === key && old), key, problem })),
    );
    return () => {
      wanted = false;
    };
  }, [key, version, tries]);
  return { ...(state.key === key && state), retry: () => setTries(tries + 1) };
}

export interface Submission {
  busy: boolean;
  problem?: Problem;
  run(work: () => Promise<unknown>): Promise<void>;
}

/** Runs one write at a time, and keeps its refusal for the form to show. */
export function useSubmission(): Submission {
  const [state, setState] = useState<{ busy: boolean; problem?: Problem }>({ busy: false });
  const running = useRef(false);
  return {
    ...state,
    async run(work) {
      if (running.current) return;
      running.current = true;
      setState({ busy: true });
      const problem = await work().then(
        () => undefined,
        (error: Problem) => error,
      );
      running.current = false;
      setState({ busy: false, problem });
    },
  };
}

/** State that survives a reload. Setting it to undefined goes back to empty. */
export function useDraft<Value>(name: string, empty: Value): [Value, (value: Value | undefined) => void] {
  const key = storageKey(useApi().session, `draft/${name}`);
  const [draft, setDraft] = useState(() => load<Value>(key));
  return [
    draft ?? empty,
    (value) => {
      save(key, value);
      setDraft(value);
    },
  ];
}

const IDLE_AFTER_MS = 5 * 60_000;

/** Counts up when it is time to read again: after a write, and every so often while someone is looking. */
export function useBeat(everyMs: number): number {
  const api = useApi();
  const [beat, setBeat] = useState(0);
  const touchedAt = useRef(Date.now());
  useEffect(() => {
    const again = () => setBeat((count) => count + 1);
    const idle = () => Date.now() - touchedAt.current > IDLE_AFTER_MS;
    const touch = (event: Event) => {
      if (!document.hidden && (idle() || event.type === "visibilitychange")) again();
      touchedAt.current = Date.now();
    };
    const timer = setInterval(() => !document.hidden && !idle() && api.connection !== "signed-out" && again(), everyMs);
    const done = new AbortController();
    api.addEventListener("change", again, done);
    for (const type of ["pointerdown", "keydown", "visibilitychange"]) document.addEventListener(type, touch, done);
    return () => {
      clearInterval(timer);
      done.abort();
    };
  }, [api, everyMs]);
  return beat;
}

export const href = (...parts: string[]): string => `#/${parts.map(encodeURIComponent).join("/")}`;

function readRoute(): string[] {
  try {
    return location.hash.slice(2).split("/").map(decodeURIComponent);
  } catch {
    return [""];
  }
}

export function useRoute(): string[] {
  const [route, setRoute] = useState(readRoute);
  useEffect(() => {
    const follow = () => setRoute(readRoute());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return route;
}
