import { t } from "i18next";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Message, Path, SupportReply } from "../../../../client/schema.ts";
import { useApi } from "../../shared/api/context.ts";
import { Field } from "../../shared/forms/Field.tsx";
import { Form } from "../../shared/forms/Form.tsx";
import { useSubmission } from "../../shared/forms/useSubmission.ts";
import { flatText } from "../../shared/markdown/parse.ts";
import { useDraft } from "../../shared/session/useDraft.ts";
import { Bubble } from "../../shared/ui/Bubble.tsx";
import { Empty } from "../../shared/ui/Empty.tsx";
import { Loaded } from "../../shared/ui/Loaded.tsx";
import layout from "../../shared/ui/layout.module.css";
import typography from "../../shared/ui/typography.module.css";
import { useMessages } from "../queries.ts";
import type { ScreenProps } from "../screens.ts";
import { findTask } from "../tasks/path.ts";
import { Exchange } from "./Exchange.tsx";

export default function MessagesScreen({ course }: ScreenProps): VNode {
  const api = useApi();
  const messages = useMessages();
  const [question, setQuestion, draft] = useDraft("question", "");
  const submission = useSubmission();
  // Only the reply has its note, and the message that is kept of it does not.
  const [reply, setReply] = useState<SupportReply>();
  const foot = useRef<HTMLDivElement>(null);

  // Waiting for a frame lets the shell scroll to the top first.
  useEffect(() => {
    const frame = requestAnimationFrame(() => foot.current?.scrollIntoView({ block: "nearest" }));
    return () => cancelAnimationFrame(frame);
  }, [messages.data?.length]);

  const ask = async () => setReply(await api.ask(question, { draft }));

  return (
    <>
      <h1>{t("learnerTab.messages")}</h1>
      <Loaded from={messages}>
        {(list) => <Conversation path={course.path} messages={list} reply={reply} thinking={submission.busy} />}
      </Loaded>
      <div ref={foot}>
        <Form submission={submission} onSubmit={ask} action={t("page.send")}>
          <Field
            label={t("messages.ask")}
            note={t("messages.askForPerson")}
            rows={2}
            value={question}
            onInput={setQuestion}
            error={submission.errorAt("text")}
          />
        </Form>
      </div>
    </>
  );
}

interface ConversationProps {
  path: Path;
  messages: Message[];
  /** The reply to the last question that was asked from this screen. */
  reply: SupportReply | undefined;
  thinking: boolean;
}

function Conversation({ path, messages, reply, thinking }: ConversationProps): VNode {
  const withMentor = new Set(messages.filter(({ ticketId }) => ticketId).map(({ supportId }) => supportId));
  return (
    <div class={layout.tightStack} role="log">
      {messages.length === 0 && <Empty>{t("messages.none")}</Empty>}
      {messages.map((message) => (
        <Exchange
          key={message.id}
          message={message}
          taskTitle={titleOfHint(message, path)}
          canRate={!withMentor.has(message.supportId)}
          note={message.supportId === reply?.eventId ? reply?.note : undefined}
        />
      ))}
      {thinking && (
        <Bubble>
          <p class={typography.muted}>{t("messages.thinking")}</p>
        </Bubble>
      )}
    </div>
  );
}

/** A hint's own words do not say which task it is for. */
function titleOfHint({ kind, taskId = "" }: Message, path: Path): string | undefined {
  const task = kind === "hint" ? findTask(path, taskId) : undefined;
  return task && flatText(task.title);
}
