import { t } from "i18next";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Ticket } from "../../../../client/schema.ts";
import { useApi } from "../../shared/api/context.ts";
import { Field } from "../../shared/forms/Field.tsx";
import { Form } from "../../shared/forms/Form.tsx";
import { Tick } from "../../shared/forms/Tick.tsx";
import { useSubmission } from "../../shared/forms/useSubmission.ts";
import { useDraft } from "../../shared/session/useDraft.ts";
import layout from "../../shared/ui/layout.module.css";
import { leaveField, useKeys } from "./useKeys.ts";

/** Writes to a learner. The reply may also resolve a ticket, and be kept as knowledge for support. */
export function ReplyForm({ learner, ticket }: { learner: string; ticket?: Ticket }): VNode {
  const api = useApi();
  const submission = useSubmission();
  const [text, setText, draft] = useDraft(`reply/${ticket?.id ?? learner}`, "");
  const isResolved = ticket?.status === "resolved";
  const ticketId = isResolved ? undefined : ticket?.id;
  // A ticket for grading is resolved by its marks, not by a reply.
  const resolvable = ticket?.status === "open" && ticket.kind !== "grading";
  const [resolve, setResolve] = useState(resolvable);
  // This is the question to keep the reply under, or undefined if it is not to be kept.
  const [question, setQuestion] = useState<string>();
  const [sent, setSent] = useState(false);
  const keep = question !== undefined;

  const reply = async () => {
    // The knowledge goes first, since saving it again does no harm and replying again would.
    if (keep) await api.call("post", "/knowledge", {}, { question, answer: text });
    await api.send({ type: "MENTOR_REPLIED", data: { text, ticketId, resolve: resolvable && resolve } }, { learner, draft });
    setQuestion(undefined);
    setSent(true);
    leaveField();
  };
  const card = useRef<HTMLDivElement>(null);
  useKeys({ KeyR: () => card.current?.querySelector("textarea")?.focus() });

  const lastAsked = ticket?.context?.dialogue?.findLast((turn) => turn.from === "learner")?.text ?? "";
  const textError = submission.errorAt("data.text") ?? submission.errorAt("answer");
  const status = <span role="status">{sent && !text && t("reply.sent")}</span>;

  // A reply that was begun before the ticket was resolved can still be sent.
  if (isResolved && !text) return <p>{status}</p>;

  return (
    <div ref={card} class={layout.card}>
      <Form submission={submission} onSubmit={reply} action={t("page.send")} aside={status}>
        <Field
          label={t("reply.text")}
          note={keep ? t("reader.everyLearner") : t("reader.learner")}
          rows={3}
          value={text}
          onInput={setText}
          error={textError}
        />
        <div class={layout.row}>
          {resolvable && (
            <Tick small checked={resolve} onChange={setResolve}>
              {t("reply.resolve")}
            </Tick>
          )}
          <Tick small checked={keep} onChange={(checked) => setQuestion(checked ? lastAsked : undefined)}>
            {t("reply.keep")}
          </Tick>
        </div>
        {keep && (
          <Field
            label={t("reply.keptAs")}
            note={t("reader.everyLearner")}
            value={question}
            onInput={setQuestion}
            error={submission.errorAt("question")}
          />
        )}
      </Form>
    </div>
  );
}
