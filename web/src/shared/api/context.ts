import { createContext } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import type { Answer, Api, Connection } from "./api.ts";

export const ApiContext = createContext<Api | undefined>(undefined);

export function useApi(): Api {
  const api = useContext(ApiContext);
  if (!api) throw new Error("useApi needs someone to be signed in");
  return api;
}

export function useConnection(): Connection {
  const api = useApi();
  const [connection, setConnection] = useState(api.connection);
  useLayoutEffect(() => {
    const follow = () => setConnection(api.connection);
    api.addEventListener("connection", follow);
    return () => api.removeEventListener("connection", follow);
  }, [api]);
  return connection;
}

/** Draws the component again whenever a target fires one of some events. */
export function useRedrawOn(target: EventTarget, ...types: string[]): void {
  const [, setLast] = useState<Event>();
  useLayoutEffect(() => {
    for (const type of types) target.addEventListener(type, setLast);
    return () => {
      for (const type of types) target.removeEventListener(type, setLast);
    };
  }, [target]);
}

/** Calls back with the answer to every write, also to one that an earlier visit left in the outbox. */
export function useOnAnswer(callback: (answer: Answer) => void): void {
  const api = useApi();
  useLayoutEffect(() => {
    const listen = (event: Event) => callback((event as CustomEvent<Answer>).detail);
    api.addEventListener("write", listen);
    return () => api.removeEventListener("write", listen);
  });
}
