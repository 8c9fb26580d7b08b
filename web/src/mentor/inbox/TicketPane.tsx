import { t } from "i18next";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Course, Ticket, TicketDetail } from "../../../../client/schema.ts";
import { href } from "../../shared/frame/route.ts";
import { Button } from "../../shared/ui/Button.tsx";
import { Loaded } from "../../shared/ui/Loaded.tsx";
import layout from "../../shared/ui/layout.module.css";
import { Notice } from "../../shared/ui/Notice.tsx";
import typography from "../../shared/ui/typography.module.css";
import { Doubt } from "../authorship/Doubt.tsx";
import { Grading } from "../grading/Grading.tsx";
import { Dialogue } from "../parts/Dialogue.tsx";
import { Folded } from "../parts/Folded.tsx";
import { KeyHint } from "../parts/KeyHint.tsx";
import { useIsGone } from "../parts/refusals.ts";
import { StaleNotice } from "../parts/StaleNotice.tsx";
import { withPlace } from "../parts/usePlace.ts";
import { useStaffName } from "../parts/useStaffName.ts";
import type { useTicket } from "../queries.ts";
import { ClaimButton } from "./ClaimButton.tsx";
import { ReplyForm } from "./ReplyForm.tsx";
import { TicketFacts } from "./TicketFacts.tsx";
import styles from "./TicketPane.module.css";
import { describeResolution, summaryOf } from "./words.ts";

interface Props {
  id: string;
  query: ReturnType<typeof useTicket>;
  course: Course;
  onNext?(): void;
}

/** The ticket on show. It takes the focus, so that Tab goes into it and not along the list. */
export function TicketPane({ id, query, course, onNext }: Props): VNode {
  const pane = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    pane.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  const isGone = useIsGone(query);

  return (
    <section ref={pane} tabIndex={-1} class={styles.pane} aria-label={query.data?.ticket.learnerName}>
      <a class={styles.back} href={withPlace(href("inbox"), { at: id })}>
        ← {t("mentorTab.inbox")}
      </a>
      {isGone ? (
        <Notice announce="status">{t("ticket.gone")}</Notice>
      ) : (
        <>
          <StaleNotice of={query} />
          <Loaded from={query}>{(detail) => <Contents detail={detail} course={course} />}</Loaded>
        </>
      )}
      {onNext && (
        <div>
          <Button shortcut="J" onClick={onNext}>
            {t("ticket.next")}
            <KeyHint letter="J" />
          </Button>
        </div>
      )}
    </section>
  );
}

function Contents({ detail, course }: { detail: TicketDetail; course: Course }): VNode {
  const { ticket, dialogue } = detail;
  const { learnerId, evaluationId } = ticket;
  const marks = evaluationId && <Grading learner={learnerId} evaluationId={evaluationId} diagnosticId={course.diagnostic} />;
  const isDoubt = ticket.kind === "authorship" && evaluationId;
  return (
    <>
      <Heading ticket={ticket} course={course} />
      {isDoubt && <Doubt detail={detail} evaluationId={evaluationId} />}
      <Dialogue turns={dialogue} learnerName={ticket.learnerName} />
      {!isDoubt && marks}
      <ReplyForm learner={learnerId} ticket={ticket} />
      {isDoubt && <Folded title={t("authorship.marks")}>{marks}</Folded>}
    </>
  );
}

function Heading({ ticket, course }: { ticket: Ticket; course: Course }): VNode {
  const staffName = useStaffName();
  const { learnerId, context, evaluationId, status } = ticket;
  return (
    <div class={layout.tightCardStack}>
      <div class={layout.wrappingSpread}>
        <h2>
          <a href={href("learner", learnerId)}>{ticket.learnerName}</a> · {t(`ticketKind.${ticket.kind}`)}
        </h2>
        {status === "open" && <ClaimButton ticket={ticket} />}
      </div>
      {status === "resolved" && <Notice announce="status">{describeResolution(ticket, staffName)}</Notice>}
      <p class={typography.verbatim}>{summaryOf(ticket)}</p>
      {context && <TicketFacts context={context} course={course} isAboutWork={Boolean(evaluationId)} />}
      {context?.lastEvaluationId && !evaluationId && (
        <a href={href("learner", learnerId, context.lastEvaluationId)}>{t("ticket.lastWork")}</a>
      )}
    </div>
  );
}
