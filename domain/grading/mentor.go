package grading

import (
	"cmp"

	"stepwell/domain/document"
	"stepwell/domain/event"
	"stepwell/domain/fault"
	"stepwell/domain/record"
	"stepwell/domain/ticket"
	"stepwell/domain/validate"
)

func mentorOf(e *event.Event) record.Evaluator {
	return record.Evaluator{Kind: record.ByMentor, Name: e.Actor.Name(), Confidence: 1}
}

// TakeMentorMarks gives the work a mentor's marks, which stand above all others.
func TakeMentorMarks(w Work, e *event.Event, grade event.Grade, read Snapshots) (Marking, Requests, error) {
	if err := checkGrade(w, grade); err != nil {
		return Marking{}, Requests{}, err
	}
	if err := pinMentorNotes(w, grade.Marks, read); err != nil {
		return Marking{}, Requests{}, err
	}
	marking := Marking{Work: w}
	var requests Requests
	for _, given := range grade.Marks {
		mark := w.Mark(given.ID)
		giveMark(w, mark, given, mentorOf(e))
		marking.Judged = append(marking.Judged, given.ID)
		requests.Cancelled = append(requests.Cancelled, answerKey(w, given.ID))
	}
	requests.Facts = agreement{w}.facts(marking.Judged)
	if w.Complete() {
		requests.Cancelled = append(requests.Cancelled, projectKey(w))
	}
	w.Feedback.Comment = cmp.Or(grade.Comment, w.Feedback.Comment)
	// A mentor could open the links, so the attempt is not void after all.
	w.Faults = nil
	return marking, requests, nil
}

// giveMark puts a mentor's judgement in the place of any earlier one, and keeps what of that still holds.
func giveMark(w Work, mark *record.Mark, given event.Mark, mentor record.Evaluator) {
	judgement := record.Judgement{Score: given.Score, By: mentor, Comment: given.Comment, Quote: given.Quote}
	old := mark.Judgement
	if old != nil && old.By.Kind != record.ByMentor {
		mark.Overruled = old
	}
	if confirms(mark, &judgement) {
		// The score is all that a mentor need send to take over the rest of a suggestion.
		judgement.Comment = cmp.Or(given.Comment, mark.Suggested.Comment)
		judgement.Quote = cmp.Or(given.Quote, mark.Suggested.Quote)
		judgement.Signs = mark.Suggested.Signs
		judgement.Notes = mark.Suggested.Notes
	}
	switch {
	case given.Notes != nil:
		judgement.Notes = *given.Notes
	case old != nil:
		// The learner has these notes already, and the passages are the same whatever the score.
		judgement.Notes = old.Notes
	}
	switch {
	case given.Misconception != "":
		judgement.Signs = []string{given.Misconception}
	case old != nil && old.By.Kind == record.ByRule:
		// The option that was chosen is still the same, and so is what it points at.
		judgement.Signs = old.Signs
	}
	mark.Judgement = w.vetted(judgement)
}

func checkGrade(w Work, grade event.Grade) error {
	var r validate.Report
	marked := map[string]bool{}
	for i, mark := range grade.Marks {
		path := document.Index("data.marks", i)
		switch {
		case w.Mark(mark.ID) == nil:
			r.Add(path+".id", fault.UnknownID, "%s is not a question or criterion of this evaluation", fault.Quote(mark.ID))
		case marked[mark.ID]:
			r.Add(path+".id", fault.Duplicate, "%q is marked twice", mark.ID)
		}
		marked[mark.ID] = true
		r.Share(path+".score", mark.Score)
		r.OptionalWords(path+".comment", mark.Comment, commentRunesMax)
		r.OptionalWords(path+".quote", mark.Quote, commentRunesMax)
		if mark.Misconception != "" && w.Course.Misconception(mark.Misconception) == nil {
			r.Add(path+".misconception", fault.UnknownID, "the course has no misconception %s", fault.Quote(mark.Misconception))
		}
	}
	switch {
	case len(grade.Marks) == 0:
		r.Add("data.marks", fault.Required, "must hold a mark")
	case w.Void() && len(grade.Marks) < len(w.Marks):
		r.Add("data.marks", fault.Required, "nothing of this work was marked, so every criterion needs a mark")
	}
	checkNotes(&r, w, grade.Marks)
	r.OptionalWords("data.comment", grade.Comment, event.NoteRunesMax)
	return r.Err()
}

// TakeVerdict has the work count as copied, or as the learner's own. Nobody need mark copied work,
// so it returns the marking in which the mentor gives 0 for whatever was awaited.
func (w Work) TakeVerdict(verdict record.Ruling) (Marking, Requests) {
	ticket.NoteRuling(w.Evaluation, verdict)
	w.Copied = verdict.How == record.FoundCopied
	if !w.Copied {
		return Marking{Work: w}, Requests{}
	}
	for _, id := range w.Unmarked() {
		w.Mark(id).Judgement = &record.Judgement{By: record.Evaluator{Kind: record.ByMentor, Name: verdict.By, Confidence: 1}}
	}
	return Marking{Work: w}, Requests{Cancelled: []string{projectKey(w)}}
}
