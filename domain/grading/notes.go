package grading

import (
	"cmp"
	"html"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"stepwell/domain/answer"
	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/event"
	"stepwell/domain/fault"
	"stepwell/domain/pattern"
	"stepwell/domain/record"
	"stepwell/domain/validate"
	"stepwell/domain/wording"
)

// Limits on the notes of one piece of work, so that its evaluation fits a row.
const (
	notesMax          = 100
	noteQuoteRunesMax = 200
	noteTextRunesMax  = 400
)

// Pin returns those notes whose quotes are in the work. Each quote is then spelt as the work has it, so that a page can find it.
func Pin(notes []record.Note, work string) []record.Note {
	var pinned []record.Note
	for _, note := range notes[:min(len(notes), notesMax)] {
		note.Quote = find(work, strings.TrimSpace(note.Quote))
		note.Text = wording.Shorten(strings.TrimSpace(note.Text), noteTextRunesMax)
		if note.Quote != "" && note.Text != "" && !slices.Contains(pinned, note) {
			pinned = append(pinned, note)
		}
	}
	return pinned
}

// find returns the passage of the work that a quote means, or "". A quote that is too long is pinned by its start.
func find(work, quote string) string {
	if runes := []rune(quote); len(runes) > noteQuoteRunesMax {
		quote = string(runes[:noteQuoteRunesMax])
	}
	if strings.Contains(work, quote) {
		return quote
	}
	if !IsQuoted(work, quote) {
		return ""
	}
	anySpacing := strings.Join(strings.Fields(regexp.QuoteMeta(strings.ToValidUTF8(quote, ""))), `\s*`)
	found := regexp.MustCompile("(?i)" + anySpacing).FindString(work)
	if utf8.RuneCountInString(found) > noteQuoteRunesMax {
		return quote
	}
	return cmp.Or(found, quote)
}

// IsQuoted reports whether quote is in the work, or in what a reader of its HTML would see.
// Spacing and letter case do not count.
func IsQuoted(work, quote string) bool {
	// A letter or two can be found in any work, so they count only if they are all of it.
	const runesMin = 3
	quote = squeeze(quote)
	if utf8.RuneCountInString(quote) < runesMin {
		return quote == squeeze(work)
	}
	return strings.Contains(squeeze(work), quote) || strings.Contains(squeeze(withoutTags(work)), quote)
}

func squeeze(text string) string {
	return strings.ReplaceAll(answer.Fold(text, answer.Folding{}), " ", "")
}

var htmlTag = pattern.Lazy(`<[^<>]*>`)

func withoutTags(markup string) string {
	return html.UnescapeString(htmlTag().ReplaceAllString(markup, ""))
}

// Snapshots reads a deliverable as it was judged. It returns "" for one that is not kept.
type Snapshots func(evaluationID, deliverable string) (string, error)

// ProjectText returns all of a project's deliverables as they were judged.
func (w Work) ProjectText(read Snapshots) (string, error) {
	var parts []string
	for _, snapshot := range w.Snapshots {
		content, err := read(w.ID, snapshot.Deliverable)
		if err != nil {
			return "", err
		}
		parts = append(parts, content)
	}
	return strings.Join(parts, "\n\n"), nil
}

// pinMentorNotes drops from a mentor's marks the notes whose quotes are not in the work.
func (w Work) pinMentorNotes(marks []event.Mark, read Snapshots) error {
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
func (w Work) checkNotes(r *validate.Report, marks []event.Mark) {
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
