import { t } from "i18next";
import type { VNode } from "preact";
import type { ItemSummary } from "../../../../client/schema.ts";
import { href } from "../../shared/frame/route.ts";
import { flatText } from "../../shared/markdown/parse.ts";
import { Badge } from "../../shared/ui/Badge.tsx";
import layout from "../../shared/ui/layout.module.css";
import typography from "../../shared/ui/typography.module.css";
import links from "../parts/links.module.css";
import { useReturnTo } from "../parts/usePlace.ts";
import { labelOf, labelOfType } from "./words.ts";

export function titleOf({ kind, id, title }: ItemSummary): string {
  if (kind === "order") return t("itemKind.order");
  return kind === "settings" ? labelOf(id) : flatText(title) || id;
}

/** Says what sort of item it is, and how it stands in the draft. */
export function ItemBadges({ item: { kind, type, state, machineDrafted, conflict } }: { item: ItemSummary }): VNode {
  return (
    <span class={layout.row}>
      <span class={typography.muted}>{type ? labelOfType(type) : t(`itemKind.${kind}`)}</span>
      {state !== "published" && state !== "absent" && <Badge tone="good">{t(`itemState.${state}`)}</Badge>}
      {machineDrafted && <Badge tone="warn">{t("itemState.machineDrafted")}</Badge>}
      {conflict && <Badge tone="warn">{t("itemState.conflict")}</Badge>}
    </span>
  );
}

export function ItemLink({ item }: { item: ItemSummary }): VNode {
  return (
    <a class={links.card} href={href("editor", item.kind, item.id)} {...useReturnTo(item.id)}>
      <strong dir="auto">{titleOf(item)}</strong>
      <ItemBadges item={item} />
    </a>
  );
}
