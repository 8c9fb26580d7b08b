package grading

import (
	"cmp"
	"slices"

	"github.com/tidwall/gjson"

	"stepwell/domain/answer"
	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/event"
	"stepwell/domain/fault"
	"stepwell/domain/record"
	"stepwell/domain/validate"
)

// Limits on the notes of one piece of work, so that its evaluation fits a row.
const (
	notesMax          = 100
	noteQuoteRunesMax = 200
	noteTextRunesMax  = 400
)

// pinMentorNotes drops from a mentor's marks the notes whose quotes are not in the work.
func pinMentorNotes(w Work, marks []event.Mark, read Snapshots) error {
	if !slices.ContainsFunc(marks, func(m event.Mark) bool { return m.Notes != nil }) {
		return nil
	}
	project, err := w.ProjectText(read)
	if err != nil {
		return err
	}
	for _, given := range marks {
		if given.Notes == nil {
			continue
		}
		mark := w.Mark(given.ID)
		work := project
		if w.Task.Type != course.Project {
			work = writtenIn(mark)
		}
		// A restore may have left the snapshots out, and what was pinned before is still in the work.
		for _, note := range notesOn(mark) {
			work += "\n" + note.Quote
		}
		*given.Notes = Pin(*given.Notes, work)
	}
	return nil
}

// writtenIn returns an answer as text.
func writtenIn(mark *record.Mark) string {
	given := gjson.ParseBytes(mark.Answer)
	if !document.IsScalar(given) {
		return given.Raw
	}
	return document.Scalar(given)
}

// notesOn returns the notes of a mark, or else those that are suggested for it.
func notesOn(mark *record.Mark) []record.Note {
	if judgement := cmp.Or(mark.Judgement, mark.Suggested); judgement != nil {
		return judgement.Notes
	}
	return nil
}

// checkNotes checks a mentor's notes, and that the work has room for them.
func checkNotes(r *validate.Report, w Work, marks []event.Mark) {
	counts := map[string]int{}
	for i := range w.Marks {
		counts[w.Marks[i].ID] = len(notesOn(&w.Marks[i]))
	}
	lastPath := ""
	for i, mark := range marks {
		if mark.Notes == nil {
			continue
		}
		lastPath = document.Index("data.marks", i) + ".notes"
		counts[mark.ID] = len(*mark.Notes)
		for j, note := range (*mark.Notes)[:min(len(*mark.Notes), notesMax)] {
			r.Words(document.Index(lastPath, j)+".quote", note.Quote, noteQuoteRunesMax)
			r.Words(document.Index(lastPath, j)+".text", note.Text, noteTextRunesMax)
		}
	}
	total := 0
	for _, count := range counts {
		total += count
	}
	if lastPath != "" && total > notesMax {
		r.Add(lastPath, fault.OutOfRange, "a piece of work may have at most %d notes, and this would have %d", notesMax, total)
	}
}

// vettedNotes returns those of the LLM's notes for a mark that give no answer away, as far as the work has room for them.
func (w Work) vettedNotes(notes []record.Note) []record.Note {
	leaks := func(note record.Note) bool { return answer.Leaks(note.Text, w.Questions...) }
	notes = slices.DeleteFunc(slices.Clone(notes), leaks)
	room := notesMax
	for i := range w.Marks {
		room -= len(notesOn(&w.Marks[i]))
	}
	return notes[:max(0, min(len(notes), room))]
}
