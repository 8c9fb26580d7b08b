import { t } from "i18next";
import type { VNode } from "preact";
import type { Message, Related } from "../../../../client/schema.ts";
import { useApi } from "../../shared/api/context.ts";
import { ErrorText } from "../../shared/forms/ErrorText.tsx";
import { describeProblem } from "../../shared/forms/problems.ts";
import { useSubmission } from "../../shared/forms/useSubmission.ts";
import { href } from "../../shared/frame/route.ts";
import { formatTime, joinFacts } from "../../shared/language/format.ts";
import { flatText } from "../../shared/markdown/parse.ts";
import { Bubble } from "../../shared/ui/Bubble.tsx";
import { Button } from "../../shared/ui/Button.tsx";
import { InlineMarkdown, Markdown } from "../../shared/ui/Markdown.tsx";
import typography from "../../shared/ui/typography.module.css";
import { LessonLink } from "../help/LessonLink.tsx";
import { useRefreshRecords, useResults } from "../queries.ts";
import { Commented } from "../result/Commented.tsx";

interface Props {
  message: Message;
  /** It is an answer from support that no mentor has been asked about. */
  canRate: boolean;
  /** What support says to do if the answer did not help. */
  note?: string;
  /** The title of the task that a hint is for. */
  taskTitle?: string;
}

/** A message, below the learner's question if it answers one. */
export function Exchange({ message, canRate, note, taskTitle }: Props): VNode {
  const { from, kind, at, question, text, related, supportId, source, about, evaluationId } = message;
  const speaker = from ? t("speaker.mentor") : t("speaker.agent");
  const label = (kind === "hint" && t("help.hint")) || (kind === "announcement" && t("messages.announcement"));
  const origin = source && t(`replySource.${source}`);
  return (
    <>
      {question && (
        <Bubble own>
          <p class={typography.verbatim}>{question}</p>
        </Bubble>
      )}
      <Bubble>
        <p class={typography.muted}>{joinFacts(speaker, label, about ? flatText(about) : taskTitle, origin, formatTime(at))}</p>
        {kind === "feedback" && evaluationId ? (
          <LateMark evaluationId={evaluationId} text={text} />
        ) : (
          <Markdown typed={Boolean(from)} text={text} />
        )}
        {evaluationId && <a href={href("result", evaluationId)}>{t("notice.seeResult")}</a>}
        {canRate && note && <p class={typography.muted}>{note}</p>}
        {canRate && supportId && <DidNotHelp supportId={supportId} />}
      </Bubble>
      {related && <NearMatches matches={related} />}
    </>
  );
}

/** Only the marks themselves tell which words of their summary are a mentor's. */
function LateMark({ evaluationId, text }: { evaluationId: string; text: string }): VNode {
  const marks = useResults().data?.find(({ id }) => id === evaluationId)?.marks;
  return <Commented text={text} marks={marks ?? []} />;
}

/** These stand apart from the reply, and folded, so that none is taken for the answer. */
function NearMatches({ matches }: { matches: Related[] }): VNode {
  return (
    <Bubble>
      <p class={typography.muted}>{t("messages.related")}</p>
      {matches.map(({ title, text, taskId }) => (
        <details key={title + text}>
          <summary>
            <InlineMarkdown text={title} />
          </summary>
          <Markdown text={text} />
          {taskId && <LessonLink place={{ taskId }} />}
        </details>
      ))}
    </Bubble>
  );
}

function DidNotHelp({ supportId }: { supportId: string }): VNode {
  const api = useApi();
  const refreshRecords = useRefreshRecords();
  const { run, busy, problem } = useSubmission();
  const rate = async () => {
    await api.send({ type: "SUPPORT_RATED", data: { supportId, helpful: false } });
    await refreshRecords();
  };
  return (
    <>
      <Button quiet busy={busy} onClick={() => run(rate)}>
        {t("messages.didNotHelp")}
      </Button>
      <ErrorText error={problem && describeProblem(problem)} announce="alert" />
    </>
  );
}
