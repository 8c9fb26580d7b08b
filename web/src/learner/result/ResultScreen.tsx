import { t } from "i18next";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Evaluation, EvaluationDetail } from "../../../../client/schema.ts";
import { useApi } from "../../shared/api/context.ts";
import { lazy } from "../../shared/frame/lazy.tsx";
import { href } from "../../shared/frame/route.ts";
import { ButtonLink } from "../../shared/ui/Button.tsx";
import { Loaded } from "../../shared/ui/Loaded.tsx";
import layout from "../../shared/ui/layout.module.css";
import { InlineMarkdown } from "../../shared/ui/Markdown.tsx";
import { Notice } from "../../shared/ui/Notice.tsx";
import { Section } from "../../shared/ui/Section.tsx";
import { AttemptLine } from "../../shared/work/AttemptLine.tsx";
import { isMadeUp } from "../../shared/work/madeUp.ts";
import { Outcome } from "../../shared/work/Outcome.tsx";
import { Snapshots } from "../../shared/work/Snapshots.tsx";
import { OtherLanguage } from "../notices/OtherLanguage.tsx";
import { useResult } from "../queries.ts";
import type { ScreenProps } from "../screens.ts";
import { Talk } from "../talk/Talk.tsx";
import { Appeal, AppealStatus } from "./Appeal.tsx";
import { Feedback } from "./Feedback.tsx";
import { fellShort, Marks } from "./Marks.tsx";
import { StartingPoint } from "./StartingPoint.tsx";
import { useMayTalk } from "./useMayTalk.ts";

const NotedProject = lazy("noted-project", async () => (await import("../../notes/NotedProject.tsx")).NotedProject);

export default function ResultScreen({ id, me, course }: ScreenProps): VNode {
  const result = useResult(id);
  return (
    <Loaded from={result}>
      {(work) => <Result key={work.id} work={work} take={me.take} diagnosticId={course.path.diagnostic?.id} />}
    </Loaded>
  );
}

function Result({ work, take = 1, diagnosticId }: { work: EvaluationDetail; take?: number; diagnosticId?: string }): VNode {
  useReportViewed(work);
  // Work from before a retake can only be read.
  const isPast = (work.take ?? 1) < take;
  const canRevise = !isPast && work.outcome === "REVISE" && !isMadeUp(work.taskId);
  const mayTalk = useMayTalk(work.taskId) && !isPast;
  const isProject = work.rubric.length > 0;
  const notes = isProject ? work.marks.flatMap((mark) => mark.notes ?? []) : [];
  return (
    <>
      <div class={layout.tightStack}>
        <AttemptLine work={work} />
        <h1>
          <InlineMarkdown text={work.title} />
        </h1>
        <p role="status">
          <Outcome work={work} diagnosticId={diagnosticId} />
        </p>
      </div>
      <AppealStatus work={work} />
      <OtherLanguage questions={work.questions} />
      {work.taskId === diagnosticId && !isPast && <StartingPoint evaluationId={work.id} />}
      {work.outcome ? (
        <Feedback work={work} />
      ) : (
        <Notice>{work.withMentor ? t("result.withMentor") : t("result.marking")}</Notice>
      )}
      <Marks title={t("result.toWorkOn")} work={work} marks={work.marks.filter(fellShort)} isPast={isPast} />
      {notes.length > 0 && (
        <Section title={t("notes.title")}>
          <NotedProject work={work} notes={notes} brief />
        </Section>
      )}
      {isProject && mayTalk && (
        <Talk
          about="project"
          topic={{ taskId: work.taskId, attempt: work.attempt }}
          evaluationId={work.id}
          rubric={work.rubric}
        />
      )}
      <div class={layout.row}>
        <ButtonLink href={href("now")}>{t("result.continue")}</ButtonLink>
        {canRevise && <a href={href("task", work.taskId)}>{t("result.revise")}</a>}
      </div>
      <Marks title={t("result.marks")} work={work} marks={work.marks.filter((mark) => !fellShort(mark))} isPast={isPast} />
      {notes.length === 0 && <Snapshots work={work} />}
      {work.outcome && !isPast && <Appeal work={work} />}
    </>
  );
}

/** Tells the agent that the feedback has been seen. Nothing depends on that, so a refusal is dropped. */
function useReportViewed(work: Evaluation): void {
  const api = useApi();
  const unseen = work.outcome !== null && !work.feedback.viewedAt;
  useEffect(() => {
    if (unseen) api.send({ type: "FEEDBACK_VIEWED", data: { evaluationId: work.id } }).catch(() => {});
  }, [api, work.id, unseen]);
}
