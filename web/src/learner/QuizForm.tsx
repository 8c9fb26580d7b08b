import type { VNode } from "preact";
import { useId } from "preact/hooks";
import type { Answer, Question, Task } from "../../../client/schema.ts";
import { Field, FieldError, Select, Tick } from "../shared/forms.tsx";
import { useSubmission } from "../shared/hooks.ts";
import { Inline, Markdown } from "../shared/Markdown.tsx";
import { HandIn, HintBox, useWork } from "./attempt.tsx";
import { t } from "./words.ts";

interface Reply {
  answer?: Answer;
  confidence?: number;
}

const CONFIDENCES = [
  ["guessing", 0.2],
  ["fairly", 0.6],
  ["sure", 0.9],
] as const;

const isEmpty = (answer: Answer | undefined) =>
  answer === undefined || answer === "" || (typeof answer === "object" && !Object.values(answer).some(Boolean));

export function QuizForm({ task }: { task: Task }): VNode {
  const [replies, setReplies] = useWork<Record<string, Reply>>(task, {});
  const submission = useSubmission();
  const id = useId();
  const answers = task.questions.map((question) => ({ questionId: question.id, ...replies[question.id] }));
  const unanswered = answers.filter(({ answer }) => isEmpty(answer)).length;
  return (
    <HandIn
      task={task}
      submission={submission}
      event={{ type: "QUIZ_COMPLETED", data: { answers } }}
      onDone={() => setReplies(undefined)}
    >
      {task.questions.map((question, n) => {
        const reply = replies[question.id] ?? {};
        const change = (changes: Reply) => setReplies({ ...replies, [question.id]: { ...reply, ...changes } });
        return (
          <fieldset key={question.id} class="card stack tight" aria-labelledby={`${id}-${n}`}>
            <div id={`${id}-${n}`}>
              <p class="muted">{t("question", n + 1)}</p>
              <Markdown text={question.prompt} />
            </div>
            <AnswerInput
              question={question}
              answer={reply.answer}
              error={submission.problem?.at(`data.answers[${n}]`)}
              onInput={(answer) => change({ answer })}
            />
            {!isEmpty(reply.answer) && (
              <fieldset class="row chips">
                <legend class="muted">{t("howSure")}</legend>
                {CONFIDENCES.map(([word, confidence]) => (
                  <Tick
                    key={word}
                    group={`${id}-${n}`}
                    checked={reply.confidence === confidence}
                    onChange={() => change({ confidence })}
                  >
                    {t(word)}
                  </Tick>
                ))}
              </fieldset>
            )}
            <HintBox task={task} hints={question.hints} questionId={question.id} />
          </fieldset>
        );
      })}
      {unanswered > 0 && <p class="muted">{t("unanswered", unanswered)}</p>}
    </HandIn>
  );
}

interface InputProps {
  question: Question;
  answer: Answer | undefined;
  error?: string;
  onInput(answer: Answer): void;
}

function AnswerInput(props: InputProps): VNode {
  const { question, answer, error, onInput } = props;
  const id = useId();
  if (question.type === "number" || question.type === "text" || question.type === "open") {
    // A number has the full keyboard, since a phone's number pad has no minus and no slash.
    return (
      <Field
        label={t("answer")}
        rows={question.type === "open" ? 5 : undefined}
        value={String(answer ?? "")}
        onInput={onInput}
        error={error}
      />
    );
  }
  return (
    <>
      <Picker {...props} group={id} />
      <FieldError id={id} error={error} />
    </>
  );
}

function Picker({ question, answer, onInput, group }: InputProps & { group: string }): VNode {
  if (question.type === "match") {
    const pairs = (answer ?? {}) as Record<string, string>;
    const options: [string, string][] = [
      ["", t("choose")],
      ...(question.right ?? []).map((right): [string, string] => [right, right]),
    ];
    return (
      <>
        {question.left?.map((left) => (
          <Select
            key={left}
            label={left}
            options={options}
            value={pairs[left] ?? ""}
            onInput={(right) => onInput({ ...pairs, [left]: right })}
          />
        ))}
      </>
    );
  }
  if (question.type === "multi") {
    const ticked = (answer ?? []) as string[];
    return (
      <>
        <p class="muted">{t("tickAll")}</p>
        {question.options?.map(({ id, text }) => (
          <Tick
            key={id}
            checked={ticked.includes(id)}
            onChange={(on) => onInput(on ? [...ticked, id] : ticked.filter((other) => other !== id))}
          >
            <Inline text={text} />
          </Tick>
        ))}
      </>
    );
  }
  const options = question.options ?? [
    { id: true, text: t("true") },
    { id: false, text: t("false") },
  ];
  return (
    <>
      {options.map(({ id, text }) => (
        <Tick key={id} group={group} checked={answer === id} onChange={() => onInput(id)}>
          <Inline text={text} />
        </Tick>
      ))}
    </>
  );
}
