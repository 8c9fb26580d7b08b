import { t } from "i18next";
import type { VNode } from "preact";
import type { EvaluationDetail, Mark } from "../../../../client/schema.ts";
import { AnswerDisplay } from "../../shared/questions/Answer.tsx";
import { byId } from "../../shared/questions/byId.ts";
import typography from "../../shared/ui/typography.module.css";
import { Criteria } from "../../shared/work/Criteria.tsx";

/** What only staff see of a mark: the key, its criteria, and what the LLM said with the key before it. */
export function MarkingGuide({ work, mark }: { work: EvaluationDetail; mark: Mark }): VNode {
  const key = byId(work.keys, mark.id);
  const question = work.questions.find(({ id }) => id === mark.id);
  return (
    <div class={typography.muted}>
      {question && key && key.answer !== "" && (
        <p>
          {t("grading.key")}: <AnswerDisplay question={question} answer={key.answer} />
        </p>
      )}
      {key?.criteria && <Criteria texts={key.criteria} />}
      {mark.markerComment && (
        <p>
          {t("grading.markerComment")}: <span class={typography.verbatim}>{mark.markerComment}</span>
        </p>
      )}
    </div>
  );
}
