import { t } from "i18next";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Evaluation, EvaluationDetail } from "../../../../client/schema.ts";
import { useApi } from "../../shared/api/context.ts";
import { href } from "../../shared/frame/route.ts";
import { ButtonLink } from "../../shared/ui/Button.tsx";
import { List } from "../../shared/ui/List.tsx";
import { Loaded } from "../../shared/ui/Loaded.tsx";
import layout from "../../shared/ui/layout.module.css";
import { InlineMarkdown } from "../../shared/ui/Markdown.tsx";
import { Notice } from "../../shared/ui/Notice.tsx";
import { AttemptLine } from "../../shared/work/AttemptLine.tsx";
import { MarkRow } from "../../shared/work/MarkRow.tsx";
import { Outcome } from "../../shared/work/Outcome.tsx";
import { Snapshots } from "../../shared/work/Snapshots.tsx";
import { useResult } from "../queries.ts";
import type { ScreenProps } from "../screens.ts";
import { Appeal } from "./Appeal.tsx";
import { Feedback } from "./Feedback.tsx";

export default function ResultScreen({ id }: ScreenProps): VNode {
  const result = useResult(id);
  return <Loaded from={result}>{(work) => <Result key={work.id} work={work} />}</Loaded>;
}

function Result({ work }: { work: EvaluationDetail }): VNode {
  useReportViewed(work);
  return (
    <>
      <div class={layout.tightStack}>
        <AttemptLine work={work} />
        <h1>
          <InlineMarkdown text={work.title} />
        </h1>
        <p role="status">
          <Outcome work={work} />
        </p>
      </div>
      {work.outcome ? (
        <Feedback feedback={work.feedback} />
      ) : (
        <Notice>{work.withMentor ? t("result.withMentor") : t("result.marking")}</Notice>
      )}
      <div class={layout.row}>
        <ButtonLink href={href("now")}>{t("result.continue")}</ButtonLink>
        {canRevise(work) && <a href={href("task", work.taskId)}>{t("result.revise")}</a>}
      </div>
      {work.marks.length > 0 && (
        <section class={layout.cardStack}>
          <h2>{t("result.marks")}</h2>
          <List look="ruled" ordered>
            {work.marks.map((mark) => (
              <MarkRow key={mark.id} work={work} mark={mark} />
            ))}
          </List>
        </section>
      )}
      <Snapshots work={work} />
      {work.outcome && <Appeal work={work} />}
    </>
  );
}

/** The agent's own quizzes differ each time, so there is nothing in them to revise. */
function canRevise(work: Evaluation): boolean {
  const madeByAgent = /^(review|probe|explain):/.test(work.taskId);
  return work.outcome === "REVISE" && !madeByAgent;
}

/** Tells the agent that the feedback has been seen. Nothing depends on that, so a refusal is dropped. */
function useReportViewed(work: Evaluation): void {
  const api = useApi();
  const unseen = work.outcome !== null && !work.feedback.viewedAt;
  useEffect(() => {
    if (unseen) api.send({ type: "FEEDBACK_VIEWED", data: { evaluationId: work.id } }).catch(() => {});
  }, [api, work.id, unseen]);
}
