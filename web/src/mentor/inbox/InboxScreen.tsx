import { t } from "i18next";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Ticket } from "../../../../client/schema.ts";
import { useApi } from "../../shared/api/context.ts";
import { Empty } from "../../shared/ui/Empty.tsx";
import { Loaded } from "../../shared/ui/Loaded.tsx";
import layout from "../../shared/ui/layout.module.css";
import { MoreButton } from "../parts/MoreButton.tsx";
import { StaleNotice } from "../parts/StaleNotice.tsx";
import { useFilters } from "../parts/usePlace.ts";
import { useTickets } from "../queries.ts";
import type { ScreenProps } from "../screens.ts";
import { DEFAULT_FILTERS, Filters, toQuery } from "./Filters.tsx";
import styles from "./InboxScreen.module.css";
import { KeyList } from "./KeyList.tsx";
import { TicketList } from "./TicketList.tsx";
import { TicketPane } from "./TicketPane.tsx";
import { useResolvedHere } from "./useResolvedHere.ts";
import { useTicketKeys } from "./useTicketKeys.ts";

export default function InboxScreen({ course, params }: ScreenProps): VNode {
  const [, selectedId] = params;
  const { session } = useApi();
  const filters = useFilters(DEFAULT_FILTERS);
  const query = useTickets(toQuery(filters.values, session.subject));
  const listed = query.data ?? [];
  const lastSeen = useSelectedTicket(listed, selectedId);
  const upToDate = useResolvedHere(lastSeen ? [...listed, lastSeen] : listed);
  const tickets = listed.map(upToDate).filter(({ status }) => status === filters.values.status);
  const selected = lastSeen && upToDate(lastSeen);
  useTicketKeys(query, tickets, selected);

  return (
    <div class={styles.inbox}>
      <div class={selected && styles.onlyWhenWide}>
        <section class={layout.stack}>
          <h1>{t("mentorTab.inbox")}</h1>
          <Filters bind={filters.bind} />
          <StaleNotice of={query} />
          <Loaded from={query}>{() => <TicketList tickets={tickets} selectedId={selectedId} />}</Loaded>
          <MoreButton list={query} />
        </section>
      </div>
      {selected ? (
        <TicketPane key={selected.id} ticket={selected} course={course} />
      ) : (
        <div class={styles.onlyWhenWide}>
          <Empty>{t("inbox.pick")}</Empty>
          <KeyList />
        </div>
      )}
    </div>
  );
}

/** A ticket that is resolved leaves the list, but stays on show until the mentor moves on. */
function useSelectedTicket(tickets: Ticket[], selectedId: string | undefined): Ticket | undefined {
  const lastSeen = useRef<Ticket | undefined>(undefined);
  const listed = tickets.find(({ id }) => id === selectedId);
  const remembered = lastSeen.current?.id === selectedId ? lastSeen.current : undefined;
  lastSeen.current = listed ?? remembered;
  return lastSeen.current;
}
