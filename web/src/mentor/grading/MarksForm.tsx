import { t } from "i18next";
import type { VNode } from "preact";
import type { EvaluationDetail, GivenMark, Mark } from "../../../../client/schema.ts";
import { useApi } from "../../shared/api/context.ts";
import { Field } from "../../shared/forms/Field.tsx";
import { Form } from "../../shared/forms/Form.tsx";
import { malformedField } from "../../shared/forms/problems.ts";
import { useSubmission } from "../../shared/forms/useSubmission.ts";
import { useDraft } from "../../shared/session/useDraft.ts";
import { List } from "../../shared/ui/List.tsx";
import layout from "../../shared/ui/layout.module.css";
import { InlineMarkdown } from "../../shared/ui/Markdown.tsx";
import { Notice } from "../../shared/ui/Notice.tsx";
import typography from "../../shared/ui/typography.module.css";
import { AttemptLine } from "../../shared/work/AttemptLine.tsx";
import { MarkRow } from "../../shared/work/MarkRow.tsx";
import { Outcome } from "../../shared/work/Outcome.tsx";
import { readScore } from "../parts/score.ts";
import { MarkingGuide } from "./MarkingGuide.tsx";
import styles from "./MarksForm.module.css";

interface Draft {
  /** The scores as they were typed, by the id of their question or criterion. */
  scores: Record<string, string>;
  comment: string;
}

export function MarksForm({ learner, work }: { learner: string; work: EvaluationDetail }): VNode {
  const api = useApi();
  const submission = useSubmission();
  const [draft, setDraft] = useDraft<Draft>(`marks/${work.id}`, { scores: {}, comment: "" });
  // Work whose link did not open has no marks, and may still be marked by its rubric.
  const marks: Mark[] = work.marks.length > 0 ? work.marks : work.rubric.map(({ id }) => ({ id, score: null }));

  const save = async () => {
    const data = {
      evaluationId: work.id,
      marks: readMarks(marks, draft.scores),
      comment: draft.comment.trim(),
    };
    await api.send({ type: "MENTOR_GRADED", data }, learner);
    setDraft(undefined);
  };

  return (
    <Form submission={submission} onSubmit={save} action={t("grading.save")}>
      <Heading work={work} />
      <List look="ruled" ordered>
        {marks.map((mark) => (
          <MarkRow key={mark.id} work={work} mark={mark}>
            <MarkingGuide work={work} mark={mark} />
            <div class={styles.score}>
              <Field
                label={t("console.score")}
                kind="decimal"
                value={draft.scores[mark.id] ?? ""}
                onInput={(score) => setDraft({ ...draft, scores: { ...draft.scores, [mark.id]: score } })}
                error={submission.errorAt(scorePath(mark))}
              />
            </div>
          </MarkRow>
        ))}
      </List>
      <Field
        label={t("grading.comment")}
        rows={2}
        value={draft.comment}
        onInput={(comment) => setDraft({ ...draft, comment })}
        error={submission.errorAt("data.comment")}
      />
    </Form>
  );
}

/** Names the work, and gives the learner's appeal and any doubt about who wrote it. */
function Heading({ work }: { work: EvaluationDetail }): VNode {
  return (
    <>
      <div>
        <div class={layout.wrappingSpread}>
          <h2>
            <InlineMarkdown text={work.title} />
          </h2>
          <span role="status">
            <Outcome work={work} />
          </span>
        </div>
        <AttemptLine work={work} />
      </div>
      {work.appeal && (
        <Notice tone="warn">
          <p class={typography.verbatim}>{work.appeal}</p>
        </Notice>
      )}
      {work.authorship && <Notice tone="warn">{work.authorship.reasons.join("; ")}</Notice>}
    </>
  );
}

/** A score that is left empty keeps its mark. One with no mark yet is needed, and so is at least one in all. */
function readMarks(marks: Mark[], typed: Draft["scores"]): GivenMark[] {
  const toGive = marks.filter(({ id, score }) => score === null || typed[id]?.trim());
  if (toGive.length === 0) throw malformedField(scorePath(marks[0]), t("console.badScore"));
  return toGive.map((mark) => ({ id: mark.id, score: readScore(typed[mark.id] ?? "", scorePath(mark)) }));
}

function scorePath(mark: Mark | undefined): string {
  return `score/${mark?.id}`;
}
