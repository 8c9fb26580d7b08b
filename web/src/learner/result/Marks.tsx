import { t } from "i18next";
import type { VNode } from "preact";
import type { EvaluationDetail, Mark } from "../../../../client/schema.ts";
import { lazy } from "../../shared/frame/lazy.tsx";
import { List } from "../../shared/ui/List.tsx";
import layout from "../../shared/ui/layout.module.css";
import { HelpCard } from "../../shared/work/HelpCard.tsx";
import { isPassedOver, MarkRow } from "../../shared/work/MarkRow.tsx";
import { writtenIn } from "../../shared/work/written.ts";
import { QuestionHelp } from "../help/Help.tsx";
import { LessonLink } from "../help/LessonLink.tsx";
import { Talk } from "../talk/Talk.tsx";
import { Commented } from "./Commented.tsx";
import { useMayTalk } from "./useMayTalk.ts";

const NotedText = lazy("noted-text", async () => (await import("../../notes/NotedText.tsx")).NotedText);

/** Reports whether there is something to learn from a mark. One from before there was advice has only its score to go by. */
export function fellShort(mark: Mark): boolean {
  return mark.advice !== undefined || (mark.score === 0 && !isPassedOver(mark));
}

interface Props {
  title: string;
  work: EvaluationDetail;
  marks: Mark[];
  /** The work is from before a retake, so there is no more help with it. */
  isPast: boolean;
}

/** Some of a result's marks. One that fell short has its advice, and whatever help there is with its question. */
export function Marks({ title, work, marks, isPast }: Props): VNode | null {
  const mayTalk = useMayTalk(work.taskId) && !isPast;
  if (marks.length === 0) return null;
  return (
    <section class={layout.cardStack}>
      <h2>{title}</h2>
      <List look="ruled" ordered>
        {marks.map((mark) => (
          <OwnMark key={mark.id} work={work} mark={mark} mayTalk={mayTalk} isPast={isPast} />
        ))}
      </List>
    </section>
  );
}

function OwnMark({ work, mark, mayTalk, isPast }: Pick<Props, "work" | "isPast"> & { mark: Mark; mayTalk: boolean }): VNode {
  const { id, advice, notes = [] } = mark;
  const { taskId, attempt, id: evaluationId } = work;
  const question = work.questions.find((question) => question.id === id);
  const notedAnswer = question && notes.length > 0 && <NotedText text={writtenIn(mark)} notes={notes} />;
  const talk = question && mayTalk && (
    <Talk about="question" topic={{ taskId, questionId: id, attempt }} evaluationId={evaluationId} />
  );
  return (
    <MarkRow work={work} mark={mark} notedAnswer={notedAnswer}>
      <Advice mark={mark} />
      {question && !isPast && fellShort(mark) ? (
        <QuestionHelp occasion={{ taskId, evaluationId }} question={question} advice={advice} talk={talk} />
      ) : (
        talk
      )}
    </MarkRow>
  );
}

function Advice({ mark }: { mark: Mark }): VNode | null {
  const { advice } = mark;
  if (!advice) return null;
  return (
    <HelpCard label={t("help.advice")}>
      <Commented text={advice.text} marks={[mark]} />
      <LessonLink place={advice.lesson} />
    </HelpCard>
  );
}
