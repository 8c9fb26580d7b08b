import { t } from "i18next";
import type { VNode } from "preact";
import type { ItemSummary } from "../../../../client/schema.ts";
import { href } from "../../shared/frame/route.ts";
import { flatText } from "../../shared/markdown/parse.ts";
import { Badge } from "../../shared/ui/Badge.tsx";
import layout from "../../shared/ui/layout.module.css";
import { InlineMarkdown } from "../../shared/ui/Markdown.tsx";
import typography from "../../shared/ui/typography.module.css";
import links from "../parts/links.module.css";
import { useReturnTo } from "../parts/usePlace.ts";
import { labelOf, labelOfType } from "./words.ts";

export function titleOf({ kind, id, title }: ItemSummary): string {
  if (kind === "order") return t("itemKind.order");
  return kind === "settings" ? labelOf(id) : flatText(title) || id;
}

/** A title with its formulas. It stands in a link, so its own links and pictures give way to their words. */
export function Title({ item }: { item: ItemSummary }): VNode {
  if (item.kind === "order" || item.kind === "settings") return <>{titleOf(item)}</>;
  return <InlineMarkdown text={item.title.replace(/!?\[([^\]]*)\]\([^)]*\)?/g, "$1")} />;
}

/** Says how an item stands in the draft, after what sort it is unless the page says that. */
export function ItemBadges({ item, withSort = true }: { item: ItemSummary; withSort?: boolean }): VNode {
  const { kind, type, state, machineDrafted, conflict } = item;
  return (
    <span class={layout.row}>
      {withSort && <span class={typography.muted}>{type ? labelOfType(type) : t(`itemKind.${kind}`)}</span>}
      {state !== "published" && state !== "absent" && <Badge tone="good">{t(`itemState.${state}`)}</Badge>}
      {machineDrafted && <Badge tone="warn">{t("itemState.machineDrafted")}</Badge>}
      {conflict && <Badge tone="warn">{t("itemState.conflict")}</Badge>}
    </span>
  );
}

export function ItemLink({ item }: { item: ItemSummary }): VNode {
  return (
    <a class={links.card} href={href("editor", item.kind, item.id)} {...useReturnTo(item.id)}>
      <Title item={item} />
      <ItemBadges item={item} />
    </a>
  );
}
