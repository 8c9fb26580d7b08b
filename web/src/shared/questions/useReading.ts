import { keepPreviousData, useQuery } from "@tanstack/preact-query";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { Problem } from "../../../../client/client.ts";
import type { Api } from "../api/api.ts";
import { useApi } from "../api/context.ts";
import { useSettled } from "../forms/useSettled.ts";

/** The server is asked once the learner has stopped typing for this long. */
const PAUSE_MS = 400;
const KEEP_READING_MS = 10 * 60_000;

/** The locale by which the learner's answers are marked, which decides whether "1,5" is one number. The console has none. */
export const LocaleContext = createContext<string | undefined>(undefined);

interface Reading {
  latex?: string;
  /** What the server did not understand, in the learner's language. */
  problem?: string;
}

/** Says how the server reads a typed expression. It has neither field if the text is blank or the server cannot be reached. */
export function useReading(typed: string): Reading & { isStale: boolean } {
  const api = useApi();
  const locale = useContext(LocaleContext);
  const text = useSettled(typed, PAUSE_MS);
  const { data, isPlaceholderData } = useQuery({
    queryKey: ["reading", locale, text],
    queryFn: () => read(api, text, locale),
    placeholderData: keepPreviousData,
    gcTime: KEEP_READING_MS,
  });
  return { ...(typed.trim() ? data : {}), isStale: isPlaceholderData || text !== typed };
}

async function read(api: Api, text: string, locale: string | undefined): Promise<Reading> {
  if (!text.trim()) return {};
  try {
    return await api.call("post", "/readings", {}, { text, locale });
  } catch (error) {
    const problem = error instanceof Problem && error.at("text");
    if (problem) return { problem };
    throw error;
  }
}
