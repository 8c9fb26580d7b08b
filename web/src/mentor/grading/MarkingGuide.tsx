import { t } from "i18next";
import type { VNode } from "preact";
import type { EvaluationDetail, Mark } from "../../../../client/schema.ts";
import { formatPercent } from "../../shared/language/format.ts";
import { AnswerDisplay } from "../../shared/questions/Answer.tsx";
import typography from "../../shared/ui/typography.module.css";
import { Criteria } from "../../shared/work/Criteria.tsx";

/** What only staff see of a mark: the key, its criteria, and the score that an unsure LLM suggested. */
export function MarkingGuide({ work, mark }: { work: EvaluationDetail; mark: Mark }): VNode {
  const key = work.keys?.[mark.id];
  const question = work.questions.find(({ id }) => id === mark.id);
  const suggested = mark.score === null ? mark.suggested : undefined;
  return (
    <div class={typography.muted}>
      {question && key && key.answer !== "" && (
        <p>
          {t("grading.key")}: <AnswerDisplay question={question} answer={key.answer} />
        </p>
      )}
      {key?.criteria && <Criteria texts={key.criteria} />}
      {suggested && <p>{t("grading.suggested", { percent: formatPercent(suggested.score) })}</p>}
    </div>
  );
}
