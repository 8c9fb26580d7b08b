import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Ticket } from "../../../client/schema.ts";
import { Field, Form, Tick } from "../shared/forms.tsx";
import { useApi, useDraft, useSubmission } from "../shared/hooks.ts";
import { t } from "./words.ts";

export function ReplyForm({ learner, ticket }: { learner: string; ticket?: Ticket }): VNode {
  const api = useApi();
  const [text, setText] = useDraft(`reply/${ticket?.id ?? learner}`, "");
  const resolvable = ticket?.status === "open" && ticket.kind !== "grading"; // that one closes with its marks
  const [resolve, setResolve] = useState(resolvable);
  const [question, setQuestion] = useState<string>();
  const [sent, setSent] = useState(false);
  const submission = useSubmission();
  const reply = async () => {
    // The entry goes first, since saving it again does no harm and replying again would.
    if (question !== undefined) await api.call("post", "/knowledge", {}, { question, answer: text });
    await api.send({ type: "MENTOR_REPLIED", data: { text, ticketId: ticket?.id, resolve } }, learner);
    setText(undefined);
    setQuestion(undefined);
    setSent(true);
  };
  const asked = ticket?.context?.dialogue?.findLast(({ from }) => from === "learner")?.text ?? "";
  const { problem } = submission;
  return (
    <div class="card">
      <Form
        submission={submission}
        onSubmit={reply}
        action={t("send")}
        aside={<span role="status">{sent && !text && t("sent")}</span>}
      >
        <Field
          label={t("reply")}
          rows={3}
          value={text}
          onInput={setText}
          error={problem?.at("data.text") ?? problem?.at("answer")}
        />
        <div class="row chips">
          {resolvable && (
            <Tick checked={resolve} onChange={setResolve}>
              {t("resolve")}
            </Tick>
          )}
          <Tick checked={question !== undefined} onChange={(on) => setQuestion(on ? asked : undefined)}>
            {t("keep")}
          </Tick>
        </div>
        {question !== undefined && (
          <Field label={t("keptAs")} value={question} onInput={setQuestion} error={problem?.at("question")} />
        )}
      </Form>
    </div>
  );
}
