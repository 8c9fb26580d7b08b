import { useEffect, useState } from "preact/hooks";
import { changeLanguage } from "./languages.ts";

/** It is "loading" only the first time. During a later change the page stays on show in the language before. */
export type LanguageState = "loading" | "ready" | "failed";

/** Puts the page in a language, once that is known. Call it at the top of a page, so that all of it is drawn again. */
export function useLanguage(tag: string | undefined): LanguageState {
  const [change, setChange] = useState<{ wanted: string; shown: string }>();
  useEffect(() => {
    if (!tag) return;
    let superseded = false;
    changeLanguage(tag).then((shown) => {
      if (!superseded) setChange({ wanted: tag, shown });
    });
    return () => {
      superseded = true;
    };
  }, [tag]);
  if (!change) return "loading";
  return change.shown === change.wanted ? "ready" : "failed";
}
