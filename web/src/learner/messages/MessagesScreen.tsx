import { t } from "i18next";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Message } from "../../../../client/schema.ts";
import { useApi } from "../../shared/api/context.ts";
import { Field } from "../../shared/forms/Field.tsx";
import { Form } from "../../shared/forms/Form.tsx";
import { useSubmission } from "../../shared/forms/useSubmission.ts";
import { formatTime, joinFacts } from "../../shared/language/format.ts";
import { useDraft } from "../../shared/session/useDraft.ts";
import { Bubble } from "../../shared/ui/Bubble.tsx";
import { Empty } from "../../shared/ui/Empty.tsx";
import { Loaded } from "../../shared/ui/Loaded.tsx";
import layout from "../../shared/ui/layout.module.css";
import { Markdown } from "../../shared/ui/Markdown.tsx";
import typography from "../../shared/ui/typography.module.css";
import { useMessages } from "../queries.ts";

export default function MessagesScreen(): VNode {
  const api = useApi();
  const messages = useMessages();
  const [question, setQuestion, draft] = useDraft("question", "");
  const submission = useSubmission();
  const foot = useRef<HTMLDivElement>(null);

  // Waiting for a frame lets the shell scroll to the top first.
  useEffect(() => {
    const frame = requestAnimationFrame(() => foot.current?.scrollIntoView({ block: "nearest" }));
    return () => cancelAnimationFrame(frame);
  }, [messages.data?.length]);

  const ask = () => api.ask(question, { draft });

  return (
    <>
      <h1>{t("learnerTab.messages")}</h1>
      <Loaded from={messages}>{(list) => <Conversation messages={list} thinking={submission.busy} />}</Loaded>
      <div ref={foot}>
        <Form submission={submission} onSubmit={ask} action={t("page.send")}>
          <Field label={t("messages.ask")} rows={2} value={question} onInput={setQuestion} error={submission.errorAt("text")} />
        </Form>
      </div>
    </>
  );
}

function Conversation({ messages, thinking }: { messages: Message[]; thinking: boolean }): VNode {
  return (
    <div class={layout.tightStack} role="log">
      {messages.length === 0 && <Empty>{t("messages.none")}</Empty>}
      {messages.map((message) => (
        <Exchange key={message.id} message={message} />
      ))}
      {thinking && (
        <Bubble>
          <p class={typography.muted}>{t("messages.thinking")}</p>
        </Bubble>
      )}
    </div>
  );
}

/** A message, below the learner's question if it answers one. */
function Exchange({ message }: { message: Message }): VNode {
  const speaker = message.from ? t("speaker.mentor") : t("speaker.agent");
  return (
    <>
      {message.question && (
        <Bubble own>
          <p class={typography.verbatim}>{message.question}</p>
        </Bubble>
      )}
      <Bubble>
        <p class={typography.muted}>{joinFacts(speaker, formatTime(message.at))}</p>
        <Markdown text={message.text} />
      </Bubble>
    </>
  );
}
