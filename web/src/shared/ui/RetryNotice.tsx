import { t } from "i18next";
import type { VNode } from "preact";
import { Button } from "./Button.tsx";
import { Notice } from "./Notice.tsx";

/** Says what went wrong, with a button to try again. */
export function RetryNotice({ onRetry, children }: { onRetry(): void; children: string }): VNode {
  return (
    <Notice tone="bad" announce="alert">
      <p>{children}</p>
      <Button onClick={onRetry}>{t("page.retry")}</Button>
    </Notice>
  );
}
