// What a learner handed in, as both they and their mentor see it.
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Answer, Evaluation, EvaluationDetail, Mark, Question } from "../../../client/schema.ts";
import { Loaded } from "./forms.tsx";
import { useApi, useResource } from "./hooks.ts";
import { percent } from "./i18n.ts";
import { Inline, Markdown } from "./Markdown.tsx";
import { t } from "./words.ts";

export function Outcome({ of: { outcome, score } }: { of: Evaluation }): VNode {
  return (
    <span class={`badge ${outcome === "PASS" ? "good" : outcome ? "warn" : ""}`}>
      {t(outcome ?? "pending")}
      {score !== null && ` · ${percent(score)}`}
    </span>
  );
}

export function AnswerText({ question, answer }: { question: Question; answer: Answer | null | undefined }): VNode {
  if (answer === undefined || answer === null) return <em>{t("skipped")}</em>;
  if (typeof answer === "boolean") return <span>{t(answer ? "true" : "false")}</span>;
  if (typeof answer === "object" && !Array.isArray(answer)) {
    return (
      <span class="typed">
        {Object.entries(answer)
          .map((pair) => pair.join(" → "))
          .join("\n")}
      </span>
    );
  }
  const values = [answer].flat();
  if (!question.options) return <span class="typed">{values.join(" / ")}</span>;
  return (
    <Inline
      text={question.options
        .filter(({ id }) => values.includes(id))
        .map(({ text }) => text)
        .join("; ")}
    />
  );
}

function Score({ score }: { score: number | null }): VNode {
  if (score === null) return <span class="badge">{t("pending")}</span>;
  return (
    <span class={`badge ${score === 1 ? "good" : "warn"}`}>
      {score === 1 ? t("right") : score === 0 ? t("wrong") : percent(score)}
    </span>
  );
}

/** One question or criterion with its mark. */
export function MarkRow({ work, mark, children }: { work: EvaluationDetail; mark: Mark; children?: ComponentChildren }): VNode {
  const question = work.questions.find(({ id }) => id === mark.id);
  const criterion = work.rubric.find(({ id }) => id === mark.id);
  return (
    <li class="stack tight">
      {question && <p class="muted">{t("question", work.questions.indexOf(question) + 1)}</p>}
      <div class="spread">
        <Markdown text={question?.prompt ?? criterion?.text ?? mark.id} />
        <Score score={mark.score} />
      </div>
      {criterion?.required && <p class="muted">{t("mustMeet")}</p>}
      {question && (
        <p>
          <span class="muted">{t("answer")}: </span>
          <AnswerText question={question} answer={mark.answer} />
        </p>
      )}
      {mark.quote && <blockquote class="typed">{mark.quote}</blockquote>}
      {mark.comment && <Markdown text={mark.comment} />}
      {children}
    </li>
  );
}

const SHOWN_CHARACTERS_MAX = 200_000;

/** A snapshot is shown as text, with the quoted passages marked. It is never run. */
function SnapshotText({ quotes, ...which }: { learner?: string; id: string; part: string; quotes: string[] }): VNode {
  const api = useApi();
  const snapshot = useResource(`${which.id}/${which.part}`, 0, () =>
    api.get("/learners/{learner}/evaluations/{id}/snapshots/{part}", which),
  );
  const escaped = quotes.map((quote) => quote.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const parts = (content: string) => (quotes.length > 0 ? content.split(new RegExp(`(${escaped.join("|")})`)) : [content]);
  return (
    <Loaded from={snapshot}>
      {({ content }) => (
        <pre>
          {parts(content.slice(0, SHOWN_CHARACTERS_MAX)).map((part, n) => (n % 2 ? <mark key={n}>{part}</mark> : part))}
          {content.length > SHOWN_CHARACTERS_MAX && "…"}
        </pre>
      )}
    </Loaded>
  );
}

export function Snapshots({ work, learner, unfolded }: { work: Evaluation; learner?: string; unfolded?: boolean }): VNode {
  const [opened, setOpened] = useState<Record<string, boolean>>({});
  const quotes = work.marks.flatMap((mark) => (mark.quote ?? mark.suggested?.quote) || []);
  return (
    <div class="stack tight">
      {work.snapshots?.map(({ deliverable, url, name }) => {
        const open = opened[deliverable] ?? unfolded;
        return (
          <details
            key={deliverable}
            open={open}
            onToggle={(event) => setOpened({ ...opened, [deliverable]: event.currentTarget.open })}
          >
            <summary>{t("snapshot", url ?? name ?? deliverable)}</summary>
            {open && <SnapshotText learner={learner} id={work.id} part={deliverable} quotes={quotes} />}
          </details>
        );
      })}
    </div>
  );
}
