import { t } from "i18next";
import type { VNode } from "preact";
import { useApi } from "../../shared/api/context.ts";
import { Empty } from "../../shared/ui/Empty.tsx";
import { Loaded } from "../../shared/ui/Loaded.tsx";
import layout from "../../shared/ui/layout.module.css";
import { MoreButton } from "../parts/MoreButton.tsx";
import { StaleNotice } from "../parts/StaleNotice.tsx";
import { useFilters } from "../parts/usePlace.ts";
import { useTicket, useTickets } from "../queries.ts";
import type { ScreenProps } from "../screens.ts";
import { DEFAULT_FILTERS, Filters, toQuery } from "./Filters.tsx";
import styles from "./InboxScreen.module.css";
import { KeyList } from "./KeyList.tsx";
import { TicketList } from "./TicketList.tsx";
import { TicketPane } from "./TicketPane.tsx";
import { useLatest } from "./useLatest.ts";
import { useTicketKeys } from "./useTicketKeys.ts";

export default function InboxScreen({ course, params }: ScreenProps): VNode {
  const [learner = "", selectedId = ""] = params;
  const { session } = useApi();
  const filters = useFilters(DEFAULT_FILTERS);
  const list = useTickets(toQuery(filters.values, session.subject));
  const detail = useTicket(learner, selectedId);
  const shown = detail.data?.ticket;
  const rows = list.data ?? [];
  const tickets = rows.map(useLatest(shown)).filter(({ status }) => status === filters.values.status);
  const openNext = useTicketKeys(list, tickets, shown ?? rows.find(({ id }) => id === selectedId));

  return (
    <div class={styles.inbox}>
      <div class={selectedId && styles.onlyWhenWide}>
        <section class={layout.stack}>
          <h1>{t("mentorTab.inbox")}</h1>
          <Filters bind={filters.bind} />
          <StaleNotice of={list} />
          <Loaded from={list}>{() => <TicketList tickets={tickets} selectedId={selectedId} />}</Loaded>
          <MoreButton list={list} />
        </section>
      </div>
      {selectedId ? (
        <TicketPane key={selectedId} id={selectedId} query={detail} course={course} onNext={openNext} />
      ) : (
        <div class={styles.onlyWhenWide}>
          <Empty>{t("inbox.pick")}</Empty>
          <KeyList />
        </div>
      )}
    </div>
  );
}
