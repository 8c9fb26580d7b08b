import { t } from "i18next";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Course, Ticket, Turn } from "../../../../client/schema.ts";
import { href } from "../../shared/frame/route.ts";
import { Badge } from "../../shared/ui/Badge.tsx";
import { Bubble } from "../../shared/ui/Bubble.tsx";
import layout from "../../shared/ui/layout.module.css";
import { Markdown } from "../../shared/ui/Markdown.tsx";
import typography from "../../shared/ui/typography.module.css";
import { Grading } from "../grading/Grading.tsx";
import { ReplyForm } from "../parts/ReplyForm.tsx";
import { withPlace } from "../parts/usePlace.ts";
import { ClaimButton } from "./ClaimButton.tsx";
import { TicketFacts } from "./TicketFacts.tsx";
import styles from "./TicketPane.module.css";

export function TicketPane({ ticket, course }: { ticket: Ticket; course: Course }): VNode {
  const { learnerId, context, evaluationId } = ticket;
  const pane = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    pane.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  return (
    <section ref={pane} tabIndex={-1} class={styles.pane} aria-label={ticket.learnerName}>
      <a class={styles.back} href={withPlace(href("inbox"), { at: ticket.id })}>
        ← {t("mentorTab.inbox")}
      </a>
      <div class={layout.tightCardStack}>
        <div class={layout.wrappingSpread}>
          <h2>
            <a href={href("learner", learnerId)}>{ticket.learnerName}</a> · {t(`ticketKind.${ticket.kind}`)}
          </h2>
          {ticket.status === "open" ? <ClaimButton ticket={ticket} /> : <Badge tone="good">{t("ticket.resolved")}</Badge>}
        </div>
        <p class={typography.verbatim}>{ticket.summary}</p>
        {context && <TicketFacts context={context} course={course} />}
        {context?.lastEvaluationId && !evaluationId && (
          <a href={href("learner", learnerId, context.lastEvaluationId)}>{t("ticket.lastWork")}</a>
        )}
      </div>
      <Dialogue turns={context?.dialogue ?? []} />
      {evaluationId && <Grading learner={learnerId} evaluationId={evaluationId} diagnosticId={course.diagnostic} />}
      <ReplyForm learner={learnerId} ticket={ticket} />
    </section>
  );
}

function Dialogue({ turns }: { turns: Turn[] }): VNode {
  return (
    <div class={layout.tightStack}>
      {turns.map(({ from, text }, index) => (
        <Bubble key={index} own={from !== "learner"}>
          <p class={typography.muted}>{t(`speaker.${from}`)}</p>
          {from === "learner" ? <p class={typography.verbatim}>{text}</p> : <Markdown text={text} />}
        </Bubble>
      ))}
    </div>
  );
}
