import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Course, Ticket } from "../../../client/schema.ts";
import { Field, Loaded, Select } from "../shared/forms.tsx";
import { href, useApi } from "../shared/hooks.ts";
import { ago } from "../shared/i18n.ts";
import { usePages } from "./paging.tsx";
import { TicketPane } from "./TicketPane.tsx";
import { t } from "./words.ts";

const KINDS = ["stuck", "support", "grading", "appeal", "authorship"] as const;

export function Inbox({ course, selected, beat }: { course: Course; selected: string; beat: number }): VNode {
  const { subject } = useApi().session;
  const [filters, setFilters] = useState({ status: "open", kind: "", group: "", claim: "" });
  const { claim, ...plain } = filters;
  const query = { ...plain, ...(claim && { assignee: claim === "me" ? subject : "" }) };
  const [tickets, more] = usePages("/tickets", query, beat);
  const bind = (name: keyof typeof filters) => ({
    value: filters[name],
    onInput: (value: string) => setFilters({ ...filters, [name]: value }),
  });

  // A ticket that is resolved leaves the list, but stays on show until the mentor moves on.
  const shown = useRef<Ticket | undefined>(undefined);
  shown.current =
    tickets.value?.find(({ id }) => id === selected) ?? (shown.current?.id === selected ? shown.current : undefined);
  useListKeys(tickets.value ?? [], selected);

  return (
    <div class={shown.current ? "inbox reading" : "inbox"}>
      <section class="stack">
        <h1>{t("inbox")}</h1>
        <div class="filters">
          <Select
            label={t("status")}
            {...bind("status")}
            options={[
              ["open", t("statusOpen")],
              ["resolved", t("resolved")],
            ]}
          />
          <Select
            label={t("kind")}
            {...bind("kind")}
            options={[["", t("all")], ...KINDS.map((kind): [string, string] => [kind, t(kind)])]}
          />
          <Select
            label={t("assignee")}
            {...bind("claim")}
            options={[
              ["", t("all")],
              ["me", t("me")],
              ["nobody", t("nobody")],
            ]}
          />
          <Field label={t("group")} {...bind("group")} />
        </div>
        <Loaded from={tickets}>
          {(list) => (
            <>
              {list.length === 0 && <p class="empty">{t("inboxEmpty")}</p>}
              <ul class="plain stack tight">
                {list.map((ticket) => (
                  <li key={ticket.id}>
                    <a class="card ticket" href={href("inbox", ticket.id)} aria-current={ticket.id === selected}>
                      <span class="spread">
                        <strong>{ticket.learnerName}</strong>
                        <span class="badge warn">{t(ticket.kind)}</span>
                      </span>
                      <span class="summary">{ticket.summary}</span>
                      <span class="muted">
                        {[ago(ticket.createdAt), ticket.group, ticket.assignee].filter(Boolean).join(" · ")}
                      </span>
                    </a>
                  </li>
                ))}
              </ul>
              {more}
            </>
          )}
        </Loaded>
      </section>
      {shown.current ? (
        <TicketPane key={selected} ticket={shown.current} course={course} beat={beat} />
      ) : (
        <p class="empty">{t("pick")}</p>
      )}
    </div>
  );
}

/** J and K go by the key's place, so that they work in any keyboard layout. */
function useListKeys(tickets: Ticket[], selected: string): void {
  useEffect(() => {
    const move = (event: KeyboardEvent) => {
      const step = { KeyJ: 1, KeyK: -1 }[event.code];
      if (!step || event.ctrlKey || event.metaKey || (event.target as Element).matches("input, textarea, select")) return;
      const next = tickets[Math.max(0, tickets.findIndex(({ id }) => id === selected) + step)];
      if (next) location.hash = href("inbox", next.id);
    };
    addEventListener("keydown", move);
    return () => removeEventListener("keydown", move);
  }, [tickets, selected]);
}
