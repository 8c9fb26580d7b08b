import { t } from "i18next";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../shared/ui/Button.tsx";

const FEW = 8;

/** Cuts a long list short, so that it does not bury what comes after it. It returns a button that shows the rest, if there is any. */
export function useFirstFew<Item>(items: Item[]): [shown: Item[], showAll: VNode | false] {
  const [isWhole, setIsWhole] = useState(false);
  if (isWhole || items.length <= FEW) return [items, false];
  const button = <Button onClick={() => setIsWhole(true)}>{t("insights.showAll", { total: items.length })}</Button>;
  return [items.slice(0, FEW), button];
}
