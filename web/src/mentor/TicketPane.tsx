import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Course, Ticket } from "../../../client/schema.ts";
import { explain } from "../shared/forms.tsx";
import { href, useApi, useSubmission } from "../shared/hooks.ts";
import { ago } from "../shared/i18n.ts";
import { indicatorsOf } from "./course.ts";
import { Grading } from "./Grading.tsx";
import { ReplyForm } from "./ReplyForm.tsx";
import { t } from "./words.ts";

export function TicketPane({ ticket, course, beat }: { ticket: Ticket; course: Course; beat: number }): VNode {
  return (
    <section class="stack" aria-label={ticket.learnerName}>
      <a class="back" href={href("inbox")}>
        ← {t("inbox")}
      </a>
      <div class="card stack tight">
        <div class="spread">
          <h2>
            <a href={href("learner", ticket.learnerId)}>{ticket.learnerName}</a> · {t(ticket.kind)}
          </h2>
          {ticket.status === "open" && <Claim ticket={ticket} />}
        </div>
        <p class="typed">{ticket.summary}</p>
        <Context ticket={ticket} course={course} />
      </div>
      <div class="stack tight">
        {ticket.context?.dialogue?.map(({ from, text }, n) => (
          <div key={n} class={from === "learner" ? "bubble" : "bubble own"}>
            <p class="muted">{t(from)}</p>
            <p class="typed">{text}</p>
          </div>
        ))}
      </div>
      {ticket.evaluationId && <Grading learner={ticket.learnerId} id={ticket.evaluationId} beat={beat} />}
      <ReplyForm learner={ticket.learnerId} ticket={ticket} />
    </section>
  );
}

function Context({ ticket: { context, learnerId, evaluationId }, course }: { ticket: Ticket; course: Course }): VNode | null {
  if (!context) return null;
  const titles = indicatorsOf(course);
  const facts = [
    [t("task"), context.taskTitle],
    [t("lastSeen"), ago(context.lastActiveAt)],
    [t("language"), context.locale],
    [
      t("gaps"),
      context.gaps
        ?.slice(0, 4)
        .map(({ indicator, level, target }) => `${titles.get(indicator) ?? indicator} (${level}/${target})`)
        .join(", "),
    ],
    [t("misconceptions"), context.misconceptions?.join("; ")],
  ].filter(([, value]) => value);
  return (
    <>
      <dl class="facts muted">{facts.map(([name, value]) => [<dt key="name">{name}</dt>, <dd key="value">{value}</dd>])}</dl>
      {context.lastEvaluationId && !evaluationId && (
        <a href={href("learner", learnerId, context.lastEvaluationId)}>{t("lastWork")}</a>
      )}
    </>
  );
}

function Claim({ ticket }: { ticket: Ticket }): VNode {
  const api = useApi();
  const { run, problem } = useSubmission();
  // The inbox runs some seconds behind, so what was just done is shown until it catches up.
  const [done, setDone] = useState<{ was: Ticket["assignee"]; is: Ticket["assignee"] }>();
  const assignee = done && done.was === ticket.assignee ? done.is : ticket.assignee;
  const mine = assignee === api.session.subject;
  const toggle = async () => {
    await api.send(
      { type: "TICKET_CLAIMED", data: { ticketId: ticket.id, release: mine, takeOver: Boolean(assignee) } },
      ticket.learnerId,
    );
    setDone({ was: ticket.assignee, is: mine ? null : api.session.subject });
  };
  return (
    <div>
      <button type="button" onClick={() => run(toggle)}>
        {mine ? t("release") : assignee ? t("takeOver", assignee) : t("claim")}
      </button>
      {problem && (
        <p class="error" role="alert">
          {explain(problem)}
        </p>
      )}
    </div>
  );
}
