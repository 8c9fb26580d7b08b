import { t } from "i18next";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Ticket } from "../../../../client/schema.ts";
import { Field } from "../../shared/forms/Field.tsx";
import { Form } from "../../shared/forms/Form.tsx";
import { Tick } from "../../shared/forms/Tick.tsx";
import { useSubmission } from "../../shared/forms/useSubmission.ts";
import { useDraft } from "../../shared/session/useDraft.ts";
import layout from "../../shared/ui/layout.module.css";
import { type Verdict, VerdictChoice } from "../authorship/VerdictChoice.tsx";
import { KeepAsKnowledge, useKeptQuestion } from "../knowledge/KeepAsKnowledge.tsx";
import { leaveField, useKeys } from "../parts/useKeys.ts";
import { useTicketReply } from "./useTicketReply.ts";

/** Writes to a learner. The reply may also settle a ticket, and be kept as knowledge for support. */
export function ReplyForm({ learner, ticket }: { learner: string; ticket?: Ticket }): VNode {
  const submission = useSubmission();
  const [text, setText, draft] = useDraft(`reply/${ticket?.id ?? learner}`, "");
  const [resolve, setResolve] = useState(ticket?.kind === "support" || ticket?.kind === "stuck");
  const [verdict, setVerdict] = useState<Verdict>();
  const keeping = useKeptQuestion(ticket?.context?.dialogue);
  const [sent, setSent] = useState(false);
  const send = useTicketReply({ learner, ticket, draft, isWriting: text !== "" || verdict !== undefined });
  const card = useRef<HTMLDivElement>(null);
  useKeys({ KeyR: () => card.current?.querySelector("textarea")?.focus() });

  const isOpen = ticket?.status === "open";
  const needsVerdict = isOpen && ticket.kind === "authorship";
  // A ticket for grading is resolved by its marks, and one about authorship by a verdict.
  const resolvable = isOpen && ticket.kind !== "grading" && !needsVerdict;

  const reply = async () => {
    leaveField();
    // The knowledge goes first, since saving it again does no harm and replying again would.
    await keeping.save(text);
    const isSent = await send(
      needsVerdict ? { text, verdict, resolve: verdict !== undefined } : { text, resolve: resolvable && resolve },
    );
    if (!isSent) return;
    keeping.reset();
    setVerdict(undefined);
    setSent(true);
  };

  const textError = submission.errorAt("data.text") ?? submission.errorAt("answer");
  const status = <span role="status">{sent && !text && t("reply.sent")}</span>;

  // A reply that was begun before the ticket was resolved can still be sent.
  if (ticket && !isOpen && !text && !submission.busy) return <p>{status}</p>;

  return (
    <div ref={card} class={layout.card}>
      <Form
        submission={submission}
        onSubmit={reply}
        action={needsVerdict && verdict ? t("authorship.settle") : t("page.send")}
        aside={status}
      >
        {needsVerdict && <VerdictChoice value={verdict} onInput={setVerdict} />}
        <Field
          label={t("reply.text")}
          note={keeping.on ? t("reader.everyLearner") : t("reader.learner")}
          rows={3}
          value={text}
          onInput={setText}
          error={textError}
        />
        {resolvable && (
          <Tick small checked={resolve} onChange={setResolve}>
            {ticket.kind === "appeal" ? t("reply.refuseAppeal") : t("reply.resolve")}
          </Tick>
        )}
        {!ticket?.evaluationId && <KeepAsKnowledge keeping={keeping} error={submission.errorAt("question")} />}
      </Form>
    </div>
  );
}
