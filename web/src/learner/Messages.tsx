import { Fragment, type VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Message } from "../../../client/schema.ts";
import { Field, Form, Loaded } from "../shared/forms.tsx";
import { type Resource, useApi, useDraft, useResource, useSubmission } from "../shared/hooks.ts";
import { when } from "../shared/i18n.ts";
import { Markdown } from "../shared/Markdown.tsx";
import { t } from "./words.ts";

/** Assignments and feedback on a task have pages of their own. */
const isTalk = ({ kind, taskId }: Message) => kind !== "assignment" && (kind !== "feedback" || !taskId);

export function useMessages(revision: number | undefined, reading: boolean): { list: Resource<Message[]>; unread: boolean } {
  const api = useApi();
  const list = useResource("messages", revision, async () => (await api.all("/learners/{learner}/messages")).filter(isTalk));
  const [read, setRead] = useDraft("read", "");
  const newest = list.value?.findLast(({ kind }) => kind !== "hint")?.id ?? "";
  useEffect(() => {
    if (reading && newest) setRead(newest);
  }, [reading, newest]);
  return { list, unread: newest !== "" && newest !== read };
}

export function Messages({ from }: { from: Resource<Message[]> }): VNode {
  const api = useApi();
  const [text, setText] = useDraft("question", "");
  const submission = useSubmission();
  const end = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const frame = requestAnimationFrame(() => end.current?.scrollIntoView({ block: "nearest" }));
    return () => cancelAnimationFrame(frame);
  }, [from.value?.length]);
  const ask = async () => {
    await api.ask(text);
    setText(undefined);
  };
  return (
    <>
      <h1>{t("messages")}</h1>
      <Loaded from={from}>
        {(messages) => (
          <div class="stack tight" role="log">
            {messages.length === 0 && <p class="empty">{t("noMessages")}</p>}
            {messages.map((message) => (
              <Fragment key={message.id}>
                {message.question && <p class="bubble own typed">{message.question}</p>}
                <div class="bubble">
                  <p class="muted">{`${t(message.from ? "mentor" : "agent")} · ${when(message.at)}`}</p>
                  <Markdown text={message.text} />
                </div>
              </Fragment>
            ))}
            {submission.busy && <p class="bubble muted">{t("thinking")}</p>}
          </div>
        )}
      </Loaded>
      <div ref={end}>
        <Form submission={submission} onSubmit={ask} action={t("send")}>
          <Field label={t("ask")} rows={2} value={text} onInput={setText} error={submission.problem?.at("text")} />
        </Form>
      </div>
    </>
  );
}
