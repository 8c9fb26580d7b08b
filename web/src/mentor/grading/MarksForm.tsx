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
import { readScore, typeScore } from "../parts/score.ts";
import { useKeys } from "../parts/useKeys.ts";
import { useRefreshWork } from "../queries.ts";
import { HelpGiven } from "./HelpGiven.tsx";
import { MarkingGuide } from "./MarkingGuide.tsx";
import styles from "./MarksForm.module.css";
import { CONFIRM_LETTER, QUICK_SCORES, QuickScores } from "./QuickScores.tsx";
import { Suggestion } from "./Suggestion.tsx";
import { WhyHeld } from "./WhyHeld.tsx";

interface Draft {
  /** The scores as they were typed, by the id of their question or criterion. */
  scores: Record<string, string>;
  comment: string;
}

export function MarksForm({ learner, work }: { learner: string; work: EvaluationDetail }): VNode {
  const api = useApi();
  const submission = useSubmission();
  const refreshWork = useRefreshWork(learner, work.id);
  const [draft, setDraft, copy] = useDraft<Draft>(`marks/${work.id}`, { scores: {}, comment: "" });
  // Work whose link did not open has no marks, and may still be marked by its rubric.
  const marks: Mark[] = work.marks.length > 0 ? work.marks : work.rubric.map(({ id }) => ({ id, score: null }));
  const waiting = marks.filter(({ score }) => score === null);
  const unscored = waiting.filter(({ id }) => !draft.scores[id]?.trim());
  const [next] = unscored;
  const confirms = unscored.some(({ suggested }) => suggested);

  const save = async (toSave: Draft) => {
    const data = {
      evaluationId: work.id,
      marks: readMarks(marks, toSave.scores),
      comment: toSave.comment.trim(),
    };
    await api.send({ type: "MENTOR_GRADED", data }, { learner, draft: { ...copy, json: JSON.stringify(toSave) } });
    // The form stays busy until it shows the marks, so that a second press does not give them again.
    await refreshWork();
  };

  /** Fills in some scores, and saves once no mark is left without one. */
  const give = (scores: Record<string, number>) => {
    if (submission.busy) return;
    const typed = Object.entries(scores).map(([id, score]) => [id, typeScore(score)]);
    const changed = { ...draft, scores: { ...draft.scores, ...Object.fromEntries(typed) } };
    setDraft(changed);
    if (unscored.every(({ id }) => id in scores)) submission.run(() => save(changed));
  };
  useMarkingKeys(unscored, give);

  return (
    <Form
      submission={submission}
      onSubmit={() => save(draft)}
      action={confirms ? t("grading.confirmAndSave") : t("grading.save")}
    >
      <Heading work={work} />
      <WhyHeld waiting={waiting} />
      <List look="ruled" ordered>
        {marks.map((mark) => (
          <MarkRow key={mark.id} work={work} mark={mark}>
            <MarkingGuide work={work} mark={mark} />
            <HelpGiven work={work} mark={mark} />
            {mark.score === null && mark.suggested && <Suggestion suggested={mark.suggested} held={mark.held} />}
            {mark.score === null && (
              <QuickScores
                suggested={mark.suggested?.score}
                hasKeys={mark === next}
                onScore={(score) => give({ [mark.id]: score })}
              />
            )}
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
      {waiting.length > 0 && <p class={typography.muted}>{t("grading.savesAtOnce")}</p>}
      <Field
        label={t("grading.comment")}
        note={t("reader.learner")}
        rows={2}
        value={draft.comment}
        onInput={(comment) => setDraft({ ...draft, comment })}
        error={submission.errorAt("data.comment")}
      />
    </Form>
  );
}

/** One key confirms every suggestion that is left, and the others score the first mark that is left. */
function useMarkingKeys(unscored: Mark[], give: (scores: Record<string, number>) => void): void {
  const [next] = unscored;
  const suggestions = unscored.flatMap(({ id, suggested }) => (suggested ? [[id, suggested.score] as const] : []));
  const action = (scores: (readonly [string, number])[]) => (event: KeyboardEvent) => {
    // A key that is held down must not mark what the mentor has not read.
    if (scores.length > 0 && !event.repeat) give(Object.fromEntries(scores));
  };
  const quickKeys = QUICK_SCORES.map(({ letter, score }) => [`Key${letter}`, action(next ? [[next.id, score]] : [])]);
  useKeys({ ...Object.fromEntries(quickKeys), [`Key${CONFIRM_LETTER}`]: action(suggestions) });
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

/** A score that is left empty keeps its mark, or confirms the suggestion. Any other is needed, and so is at least one in all. */
function readMarks(marks: Mark[], typed: Draft["scores"]): GivenMark[] {
  const toGive = marks.filter(({ id, score }) => score === null || typed[id]?.trim());
  if (toGive.length === 0) throw malformedField(scorePath(marks[0]), t("console.badScore"));
  return toGive.map((mark) => {
    const text = typed[mark.id]?.trim() ?? "";
    const score = !text && mark.suggested ? mark.suggested.score : readScore(text, scorePath(mark));
    return { id: mark.id, score };
  });
}

function scorePath(mark: Mark | undefined): string {
  return `score/${mark?.id}`;
}
