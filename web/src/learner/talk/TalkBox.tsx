import { t } from "i18next";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Problem } from "../../../../client/client.ts";
import { useConnection } from "../../shared/api/context.ts";
import { ErrorText } from "../../shared/forms/ErrorText.tsx";
import { Field } from "../../shared/forms/Field.tsx";
import { describeFieldError, describeProblem } from "../../shared/forms/problems.ts";
import { useDraft } from "../../shared/session/useDraft.ts";
import { Bubble } from "../../shared/ui/Bubble.tsx";
import { Button } from "../../shared/ui/Button.tsx";
import layout from "../../shared/ui/layout.module.css";
import { RetryNotice } from "../../shared/ui/RetryNotice.tsx";
import typography from "../../shared/ui/typography.module.css";
import { Exchanges } from "../../talk/Exchanges.tsx";
import { useDialogue } from "../queries.ts";
import { ShowInDraft } from "./ShowInDraft.tsx";
import type { TalkProps } from "./Talk.tsx";
import { useTurns } from "./useTurns.ts";

/** The dialogue so far, and the learner's next turn. It may stand inside a task's form, so it is no form itself. */
export function TalkBox({ onBack, ...props }: TalkProps & { onBack(): void }): VNode {
  const { about, topic, evaluationId, draft, rubric } = props;
  const dialogue = useDialogue(topic);
  const messages = dialogue.data ?? [];
  const { send, isWaiting, problem } = useTurns(props);
  // The name leaves out the attempt, so that unsent words outlast one that ends.
  const [text, setText, typed] = useDraft(`talk/${topic.taskId}/${topic.questionId ?? ""}`, "");
  const [wasBlank, setWasBlank] = useState(false);
  const log = useScrollToNewest(messages.length);
  const isOffline = useConnection() === "resending";
  const isDraft = about === "project" && !evaluationId;
  const isReady = messages.at(-1)?.ready && !isWaiting && !text;

  const type = (words: string) => {
    setWasBlank(false);
    setText(words || undefined);
  };
  const sendTyped = () => {
    setWasBlank(!text.trim());
    if (text.trim()) send({ text }, typed);
  };
  // The form around the box would hand the work in on these keys.
  const sendOnCtrlEnter = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.stopPropagation();
    sendTyped();
  };

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys that are pressed in its controls
    <div class={layout.tightStack} onKeyDown={sendOnCtrlEnter}>
      <p class={typography.muted}>{t("talk.terms")}</p>
      <div ref={log} class={layout.tightStack} role="log">
        <Exchanges
          messages={messages}
          reader="learner"
          rubric={rubric}
          besideNote={isDraft ? (note) => <ShowInDraft quote={note.quote} draft={draft} /> : undefined}
        />
        {isWaiting && (
          <Bubble>
            <p class={typography.muted}>{isOffline ? t("talk.offline") : t("talk.thinking")}</p>
          </Bubble>
        )}
      </div>
      {dialogue.error && <RetryNotice onRetry={dialogue.refetch}>{describeProblem(dialogue.error)}</RetryNotice>}
      <Field label={t("talk.say")} rows={2} value={text} onInput={type} />
      <ErrorText error={wasBlank ? t("talk.writeFirst") : problem && describeRefusedTurn(problem)} announce="alert" />
      <div class={layout.row}>
        <Button primary={!isReady} busy={isWaiting} onClick={sendTyped}>
          {t("page.send")}
        </Button>
        {isDraft && (
          <Button busy={isWaiting} onClick={() => send({ review: true })}>
            {t("talk.review")}
          </Button>
        )}
        <Button quiet busy={isWaiting} onClick={() => send({ text: t("talk.anotherWay") })}>
          {t("talk.anotherWay")}
        </Button>
        <Button primary={isReady} quiet={!isReady} onClick={onBack}>
          {t(`talkBack.${evaluationId ? "result" : about}`)}
        </Button>
      </div>
    </div>
  );
}

function describeRefusedTurn(problem: Problem): string {
  const [error] = problem.errors;
  if (!error) return describeProblem(problem);
  return describeFieldError(error, error.path === "draft" ? { required: t("talk.draftEmpty") } : {});
}

/** Brings the box into view as it opens, and then each new reply, unless the learner has gone on to something else. */
function useScrollToNewest(count: number) {
  const log = useRef<HTMLDivElement>(null);
  const countSeen = useRef(count);
  useEffect(() => {
    const box = log.current?.parentElement;
    if (box?.parentElement === document.activeElement) box?.scrollIntoView({ block: "nearest" });
  }, []);
  useEffect(() => {
    const isAttended = log.current?.parentElement?.contains(document.activeElement);
    const newest = [...(log.current?.querySelectorAll("[data-reply]") ?? [])].at(-1);
    if (count > countSeen.current && isAttended) newest?.scrollIntoView({ block: "nearest" });
    countSeen.current = count;
  }, [count]);
  return log;
}
