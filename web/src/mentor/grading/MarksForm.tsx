import { t } from "i18next";
import type { VNode } from "preact";
import type { EvaluationDetail, Mark } from "../../../../client/schema.ts";
import { NotedText } from "../../notes/NotedText.tsx";
import { useHandedIn } from "../../notes/useHandedIn.ts";
import { useApi } from "../../shared/api/context.ts";
import { Field } from "../../shared/forms/Field.tsx";
import { Form } from "../../shared/forms/Form.tsx";
import { useSubmission } from "../../shared/forms/useSubmission.ts";
import { byId } from "../../shared/questions/byId.ts";
import type { Draft } from "../../shared/session/useDraft.ts";
import { List } from "../../shared/ui/List.tsx";
import layout from "../../shared/ui/layout.module.css";
import { InlineMarkdown } from "../../shared/ui/Markdown.tsx";
import { Notice } from "../../shared/ui/Notice.tsx";
import typography from "../../shared/ui/typography.module.css";
import { AttemptLine } from "../../shared/work/AttemptLine.tsx";
import { dialogueOn } from "../../shared/work/dialogue.ts";
import { MarkRow } from "../../shared/work/MarkRow.tsx";
import { Outcome } from "../../shared/work/Outcome.tsx";
import { writtenIn } from "../../shared/work/written.ts";
import { AuthorshipNotice } from "../authorship/AuthorshipNotice.tsx";
import { FoldedDialogue } from "../parts/FoldedDialogue.tsx";
import { typeScore } from "../parts/score.ts";
import { leaveField, useKeys } from "../parts/useKeys.ts";
import { useDialogues } from "../queries.ts";
import { HelpGiven } from "./HelpGiven.tsx";
import { MarkedBy } from "./MarkedBy.tsx";
import { MarkingGuide } from "./MarkingGuide.tsx";
import styles from "./MarksForm.module.css";
import { type MarksDraft, marksOf, readMarks, scorePath } from "./marks.ts";
import { NotesEditor } from "./NotesEditor.tsx";
import { NOTES_MAX, presentNotes } from "./notes.ts";
import { CONFIRM_LETTER, QUICK_SCORES, QuickScores } from "./QuickScores.tsx";
import { Suggestion } from "./Suggestion.tsx";
import { useRuling } from "./useRuling.ts";
import { useSelectedPassage } from "./useSelectedPassage.ts";
import { WhyHeld } from "./WhyHeld.tsx";

interface Props {
  learner: string;
  work: EvaluationDetail;
  diagnosticId?: string;
  marking: Draft<MarksDraft>;
}

export function MarksForm({ learner, work, diagnosticId, marking }: Props): VNode {
  const api = useApi();
  const submission = useSubmission();
  const rule = useRuling(learner, work);
  const [draft, setDraft, copy] = marking;
  const marks = marksOf(work);
  const waiting = marks.filter(({ score }) => score === null);
  const unscored = waiting.filter(({ id }) => !byId(draft.scores, id)?.trim());
  const [next] = unscored;
  const confirms = unscored.some(({ suggested }) => suggested);

  const textOf = useTextOf(work, learner);
  const takePassage = useSelectedPassage();
  const hasRoomForNotes = marks.flatMap((mark) => presentNotes(mark, draft.notes)).length < NOTES_MAX;
  const said = useDialogues(learner, work.taskId).data;
  const dialogue = (questionId?: string) => dialogueOn({ taskId: work.taskId, attempt: work.attempt, questionId }, said);
  const notedAnswer = (mark: Mark) =>
    work.rubric.length === 0 && textOf(mark) !== "" && <NotedText text={textOf(mark)} notes={presentNotes(mark, draft.notes)} />;

  const save = async (toSave: MarksDraft) => {
    const data = {
      evaluationId: work.id,
      marks: readMarks(marks, toSave, textOf),
      comment: toSave.comment.trim(),
    };
    const options = { learner, draft: { ...copy, json: JSON.stringify(toSave) } };
    // A quick mentor presses J before the reply has come, and the letter must not land in a score.
    leaveField();
    // The form stays busy until it shows the marks, so that a second press does not give them again.
    await rule((seenRevision) => api.send({ type: "MENTOR_GRADED", data: { ...data, seenRevision } }, options));
  };

  /** Fills in some scores, and saves once no mark is left without one. */
  const give = (scores: Record<string, number>) => {
    if (submission.busy) return;
    const typed = Object.entries(scores).map(([id, score]) => [id, typeScore(score)]);
    const changed = { ...draft, scores: { ...draft.scores, ...Object.fromEntries(typed) } };
    setDraft(changed);
    if (unscored.every(({ id }) => Object.hasOwn(scores, id))) submission.run(() => save(changed));
  };
  useMarkingKeys(unscored, give);

  return (
    <Form
      submission={submission}
      onSubmit={() => save(draft)}
      action={confirms ? t("grading.confirmAndSave") : t("grading.save")}
    >
      <Heading work={work} diagnosticId={diagnosticId} />
      <WhyHeld waiting={waiting} />
      <List look="ruled" ordered>
        {marks.map((mark) => (
          <MarkRow key={mark.id} work={work} mark={mark} notedAnswer={notedAnswer(mark)}>
            <MarkedBy mark={mark} />
            <MarkingGuide work={work} mark={mark} />
            <HelpGiven work={work} mark={mark} />
            <FoldedDialogue messages={dialogue(mark.id)} />
            {mark.score === null && mark.suggested && <Suggestion suggested={mark.suggested} held={mark.held} />}
            {textOf(mark) && (
              <NotesEditor
                mark={mark}
                work={textOf(mark)}
                edited={byId(draft.notes, mark.id)}
                onChange={(notes) => setDraft({ ...draft, notes: { ...draft.notes, [mark.id]: notes } })}
                takePassage={hasRoomForNotes ? takePassage : undefined}
                errorAt={submission.errorAt}
              />
            )}
            {mark.score === null && (
              <QuickScores
                suggested={mark.suggested?.score}
                hasKeys={mark === next}
                onScore={(score) => give({ [mark.id]: score })}
              />
            )}
            <div class={styles.score} data-score={mark.score === null ? "waiting" : "given"}>
              <Field
                label={t("console.score")}
                kind="decimal"
                value={byId(draft.scores, mark.id) ?? ""}
                onInput={(score) => setDraft({ ...draft, scores: { ...draft.scores, [mark.id]: score } })}
                error={submission.errorAt(scorePath(mark))}
              />
            </div>
          </MarkRow>
        ))}
      </List>
      <FoldedDialogue messages={dialogue()} rubric={work.rubric} />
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

/** Returns a function that gives the text that a mark's notes are pinned to: a project's deliverables, or a written answer. */
function useTextOf(work: EvaluationDetail, learner: string): (mark: Mark) => string {
  const handedIn = useHandedIn(work, learner).data ?? [];
  const project = handedIn.map(({ content }) => content).join("\n\n");
  return (mark) => {
    const question = work.questions.find(({ id }) => id === mark.id);
    if (!question) return project;
    return question.type === "open" ? writtenIn(mark) : "";
  };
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
  useKeys({ ...Object.fromEntries(quickKeys), [`Key${CONFIRM_LETTER}`]: action(suggestions), KeyS: focusFirstScore });
}

/** Goes to the first score that is waited for, or to the first of all on work that is marked already. */
function focusFirstScore(): void {
  const field = (selector: string) => document.querySelector<HTMLInputElement>(`${selector} input`);
  (field("[data-score=waiting]") ?? field("[data-score]"))?.focus();
}

/** Names the work, and gives the learner's appeal and any doubt about who wrote it. */
function Heading({ work, diagnosticId }: Pick<Props, "work" | "diagnosticId">): VNode {
  return (
    <>
      <div>
        <div class={layout.wrappingSpread}>
          <h2>
            <InlineMarkdown text={work.title} />
          </h2>
          <span role="status">
            <Outcome work={work} diagnosticId={diagnosticId} />
          </span>
        </div>
        <AttemptLine work={work} />
      </div>
      {work.appeal && (
        <Notice tone="warn">
          <strong>{t(`appeal.${work.appealStatus ?? "open"}`)}</strong>
          <p class={typography.verbatim}>{work.appeal}</p>
        </Notice>
      )}
      {work.authorship && <AuthorshipNotice authorship={work.authorship} />}
    </>
  );
}
