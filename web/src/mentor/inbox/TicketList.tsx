import { t } from "i18next";
import type { VNode } from "preact";
import type { Ticket } from "../../../../client/schema.ts";
import { href } from "../../shared/frame/route.ts";
import { formatAgo, joinFacts } from "../../shared/language/format.ts";
import { Badge } from "../../shared/ui/Badge.tsx";
import { Empty } from "../../shared/ui/Empty.tsx";
import { List } from "../../shared/ui/List.tsx";
import layout from "../../shared/ui/layout.module.css";
import typography from "../../shared/ui/typography.module.css";
import styles from "./TicketList.module.css";

export function TicketList({ tickets, selectedId }: { tickets: Ticket[]; selectedId: string | undefined }): VNode {
  if (tickets.length === 0) return <Empty>{t("inbox.empty")}</Empty>;
  return (
    <List look="spaced">
      {tickets.map((ticket) => (
        <li key={ticket.id}>
          <a class={styles.ticket} href={href("inbox", ticket.id)} aria-current={ticket.id === selectedId}>
            <span class={layout.spread}>
              <strong>{ticket.learnerName}</strong>
              <Badge tone="warn">{t(`ticketKind.${ticket.kind}`)}</Badge>
            </span>
            <span class={styles.summary}>{ticket.summary}</span>
            <span class={typography.muted}>{joinFacts(formatAgo(ticket.createdAt), ticket.group, ticket.assignee)}</span>
          </a>
        </li>
      ))}
    </List>
  );
}
