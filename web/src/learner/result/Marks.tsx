import { t } from "i18next";
import type { VNode } from "preact";
import type { EvaluationDetail, Mark } from "../../../../client/schema.ts";
import { List } from "../../shared/ui/List.tsx";
import layout from "../../shared/ui/layout.module.css";
import { HelpCard } from "../../shared/work/HelpCard.tsx";
import { MarkRow } from "../../shared/work/MarkRow.tsx";
import { QuestionHelp } from "../help/Help.tsx";
import { LessonLink } from "../help/LessonLink.tsx";

/** Reports whether there is something to learn from a mark. One from before there was advice has only its score to go by. */
export function fellShort({ advice, score }: Mark): boolean {
  return advice !== undefined || score === 0;
}

/** Some of a result's marks. One that fell short has its advice, and whatever help there is with its question. */
export function Marks({ title, work, marks }: { title: string; work: EvaluationDetail; marks: Mark[] }): VNode | null {
  if (marks.length === 0) return null;
  return (
    <section class={layout.cardStack}>
      <h2>{title}</h2>
      <List look="ruled" ordered>
        {marks.map((mark) => (
          <MarkRow key={mark.id} work={work} mark={mark}>
            {fellShort(mark) && <Remedy work={work} mark={mark} />}
          </MarkRow>
        ))}
      </List>
    </section>
  );
}

function Remedy({ work, mark: { id, advice } }: { work: EvaluationDetail; mark: Mark }): VNode {
  const question = work.questions.find((question) => question.id === id);
  return (
    <>
      {advice && (
        <HelpCard label={t("help.advice")} text={advice.text}>
          <LessonLink place={advice.lesson} />
        </HelpCard>
      )}
      {question && <QuestionHelp occasion={{ taskId: work.taskId, evaluationId: work.id }} question={question} advice={advice} />}
    </>
  );
}
