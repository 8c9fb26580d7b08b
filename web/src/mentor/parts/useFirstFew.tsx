import { t } from "i18next";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../shared/ui/Button.tsx";

const MORE_AT_A_TIME = 50;

/** Cuts a long list short, so that it does not bury what comes after it. It also returns a button that shows more, if there is more. */
export function useFirstFew<Item>(items: Item[], { few = 8, label = "" } = {}): [shown: Item[], more: VNode | false] {
  const [count, setCount] = useState(few);
  const more = items.length > count && (
    <Button onClick={() => setCount(count + MORE_AT_A_TIME)}>{label || t("page.more")}</Button>
  );
  return [items.slice(0, count), more];
}
