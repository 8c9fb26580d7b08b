// The marks that a mentor is giving, and what of them is sent.

import { t } from "i18next";
import type { EvaluationDetail, GivenMark, Mark } from "../../../../client/schema.ts";
import { malformedField } from "../../shared/forms/problems.ts";
import { byId } from "../../shared/questions/byId.ts";
import { readScore } from "../parts/score.ts";
import { type EditedNotes, readNotes } from "./notes.ts";

export interface MarksDraft {
  /** The scores as they were typed, by the id of their question or criterion. */
  scores: Record<string, string>;
  comment: string;
  notes?: EditedNotes;
}

/** Work whose link did not open has no marks, and may still be marked by its rubric. */
export function marksOf(work: EvaluationDetail): Mark[] {
  return work.marks.length > 0 ? work.marks : work.rubric.map(({ id }) => ({ id, score: null }));
}

/** Returns the marks to send, of which there must be at least one. textOf gives what a mark's notes are pinned to. */
export function readMarks(marks: Mark[], draft: MarksDraft, textOf: (mark: Mark) => string): GivenMark[] {
  const given = marks.flatMap((mark) => readMark(mark, draft, textOf(mark)) ?? []);
  if (given.length === 0) throw malformedField(scorePath(marks[0]), t("console.badScore"));
  return given;
}

/** A score that is left empty keeps its mark, or confirms the suggestion. Any other is needed. */
function readMark(mark: Mark, draft: MarksDraft, text: string): GivenMark | undefined {
  const { id, score, suggested, comment, quote } = mark;
  const notes = readNotes(mark, byId(draft.notes, id), text);
  const typed = byId(draft.scores, id)?.trim() ?? "";
  // A mark is replaced whole, so one that only gets other notes is sent with all that it has.
  if (!typed && score !== null) return notes && { id, score, comment, quote, notes };
  if (!typed && suggested) return { id, score: suggested.score, notes };
  return { id, score: readScore(typed, scorePath(mark)), notes };
}

export function scorePath(mark: Mark | undefined): string {
  return `score/${mark?.id}`;
}
