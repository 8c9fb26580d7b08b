import { t } from "i18next";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Ticket } from "../../../../client/schema.ts";
import { formatAgo, joinFacts } from "../../shared/language/format.ts";
import { Badge } from "../../shared/ui/Badge.tsx";
import { Empty } from "../../shared/ui/Empty.tsx";
import { List } from "../../shared/ui/List.tsx";
import layout from "../../shared/ui/layout.module.css";
import typography from "../../shared/ui/typography.module.css";
import { useReturnTo } from "../parts/usePlace.ts";
import { useStaffName } from "../parts/useStaffName.ts";
import { ticketAddress } from "./address.ts";
import styles from "./TicketList.module.css";
import { summaryOf } from "./words.ts";

export function TicketList({ tickets, selectedId }: { tickets: Ticket[]; selectedId: string }): VNode {
  if (tickets.length === 0) return <Empty>{t("inbox.empty")}</Empty>;
  return (
    <List look="spaced">
      {tickets.map((ticket) => (
        <Row key={ticket.id} ticket={ticket} isSelected={ticket.id === selectedId} />
      ))}
    </List>
  );
}

function Row({ ticket, isSelected }: { ticket: Ticket; isSelected: boolean }): VNode {
  const returnTo = useReturnTo(ticket.id);
  const staffName = useStaffName();
  const mentor = ticket.resolvedBy ?? ticket.assignee;
  useEffect(() => {
    if (isSelected) returnTo.ref.current?.scrollIntoView({ block: "nearest" });
  }, [isSelected]);
  return (
    <li>
      <a {...returnTo} class={styles.ticket} href={ticketAddress(ticket)} aria-current={isSelected}>
        <span class={layout.spread}>
          <strong>{ticket.learnerName}</strong>
          <Badge tone="warn">{t(`ticketKind.${ticket.kind}`)}</Badge>
        </span>
        <span class={styles.summary}>{summaryOf(ticket)}</span>
        <span class={typography.muted}>{joinFacts(formatAgo(ticket.createdAt), ticket.group, mentor && staffName(mentor))}</span>
      </a>
    </li>
  );
}
