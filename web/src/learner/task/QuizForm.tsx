import { t } from "i18next";
import type { VNode } from "preact";
import type { Task } from "../../../../client/schema.ts";
import { useSubmission } from "../../shared/forms/useSubmission.ts";
import { isBlank } from "../../shared/questions/blank.ts";
import { byId } from "../../shared/questions/byId.ts";
import { answerErrors } from "../../shared/questions/errors.ts";
import typography from "../../shared/ui/typography.module.css";
import { QuestionHelp } from "../help/Help.tsx";
import { Talk } from "../talk/Talk.tsx";
import { occasionOf, useAttemptDraft } from "./attempt.ts";
import { Displaced } from "./Displaced.tsx";
import { HandInForm } from "./HandInForm.tsx";
import { QuestionCard, type Reply } from "./QuestionCard.tsx";

export function QuizForm({ task }: { task: Task }): VNode {
  const draft = useAttemptDraft<Reply>(task);
  const replies = draft.fields;
  const submission = useSubmission();
  const answers = task.questions.map(({ id }) => ({
    questionId: id,
    answer: replies[id]?.answer,
    confidence: replies[id]?.confidence,
  }));
  const unanswered = answers.filter(({ answer }) => isBlank(answer)).length;
  const blanks = unanswered > 0 ? t("quiz.unanswered", { count: unanswered }) : undefined;
  return (
    <HandInForm task={task} submission={submission} event={{ type: "QUIZ_COMPLETED", data: { answers } }} doubt={blanks}>
      {task.questions.map((question, index) => (
        <QuestionCard
          key={question.id}
          question={question}
          number={index + 1}
          reply={byId(replies, question.id) ?? {}}
          errors={answerErrors(submission, `data.answers[${index}]`, question)}
          onChange={({ answer, confidence }) => draft.edit({ [question.id]: { answer, confidence } })}
        >
          <Displaced task={task} id={question.id} entry={byId(draft.displaced, question.id)} question={question} />
          <QuestionHelp
            occasion={occasionOf(task)}
            question={question}
            talk={
              !task.exam && (
                <Talk
                  about="question"
                  topic={{ taskId: task.id, questionId: question.id, attempt: task.attempt }}
                  draft={replies[question.id]?.answer}
                />
              )
            }
          />
        </QuestionCard>
      ))}
      {blanks && <p class={typography.muted}>{blanks}</p>}
    </HandInForm>
  );
}
