import { createContext } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import type { Api, Connection } from "./api.ts";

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
