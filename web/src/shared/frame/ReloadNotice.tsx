import { t } from "i18next";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { RetryNotice } from "../ui/RetryNotice.tsx";

/**
 * Says that a part of the page's own code did not load, and offers to reload the page.
 * Nothing less will do: a browser remembers an import that failed, and a deploy renames the files.
 */
export function ReloadNotice({ children }: { children: string }): VNode {
  const [offline, setOffline] = useState(false);
  const retry = async () => {
    // A reload with no connection would put the browser's own error in place of the page.
    const reachable = await pageIsReachable();
    setOffline(!reachable);
    if (reachable) location.reload();
  };
  return <RetryNotice onRetry={retry}>{offline ? t("page.offline") : children}</RetryNotice>;
}

async function pageIsReachable(): Promise<boolean> {
  try {
    const response = await fetch("/", { method: "HEAD", cache: "no-store" });
    return response.ok;
  } catch {
    return false;
  }
}
