package domain

import (
	"cmp"
	"slices"
	"strings"

	"stepwell/domain/document"
	"stepwell/domain/fault"
	"stepwell/domain/grading"
	"stepwell/domain/record"
)

func mentorOf(e *Event) record.Evaluator {
	return record.Evaluator{Kind: record.ByMentor, Name: e.Actor.Name(), Confidence: 1}
}

// checkVersion refuses a write that was made from a stale view of the model.
func (t *turn) checkVersion(expected *int) error {
	if expected != nil && *expected != t.ModelVersion {
		return fault.New(fault.Conflict, "stale_version", "the learner model is at version %d, not %d", t.ModelVersion, *expected)
	}
	return nil
}

func checkScore(problems *fault.Problems, path string, score float64) {
	if score < 0 || score > 1 {
		problems.Add(path, fault.OutOfRange, "must be from 0 to 1")
	}
}

type mentorMark struct {
	ID            string  `json:"id" doc:"required"`
	Score         float64 `json:"score" doc:"required"`
	Comment       string  `json:"comment"`
	Quote         string  `json:"quote"`
	Misconception string  `json:"misconception"`
}

func (t *turn) mentorGraded(e *Event) error {
	var data struct {
		EvaluationID    string       `json:"evaluationId" doc:"required"`
		Marks           []mentorMark `json:"marks" doc:"required"`
		Comment         string       `json:"comment"`
		ExpectedVersion *int         `json:"expectedVersion"`
	}
	if err := e.read(&data); err != nil {
		return err
	}
	w, err := t.workOf(data.EvaluationID)
	if err != nil {
		return err
	}
	if err := cmp.Or(checkMarks(w, data.Marks, data.Comment), t.checkVersion(data.ExpectedVersion)); err != nil {
		return err
	}
	var judged []string
	for _, given := range data.Marks {
		mark := w.Mark(given.ID)
		judgement := record.Judgement{Score: given.Score, By: mentorOf(e), Comment: given.Comment, Quote: given.Quote}
		if old := mark.Judgement; old != nil {
			if old.By.Kind != record.ByMentor {
				mark.Overruled = old
			}
			if old.By.Kind == record.ByRule { // the option that was chosen is still the same
				judgement.Signs = old.Signs
			}
		}
		if given.Misconception != "" {
			judgement.Signs = []string{given.Misconception}
		}
		mark.Judgement, judged = vetted(judgement, w), append(judged, given.ID)
		if llm := mark.Overruled; llm != nil && llm.By.Kind == record.ByLLM {
			t.tally(record.LLMMark, w.TaskID, w.ID+"/"+given.ID, countIf(grading.Overrules(given.Score, llm.Score, w.passMark())))
		}
		t.out.Cancelled = append(t.out.Cancelled, gradeKey(w.ID, given.ID))
	}
	if len(w.Unmarked()) == 0 {
		t.out.Cancelled = append(t.out.Cancelled, gradeKey(w.ID, ""))
	}
	if data.Comment != "" {
		w.Feedback.Comment = data.Comment
		t.say(record.MentorMessage, w.TaskID, data.Comment).From = e.Actor.Name()
	}
	w.Faults = nil
	t.resolveTickets(about(record.AppealTicket, w.ID))
	return t.settle(w, judged)
}

func checkMarks(w work, marks []mentorMark, comment string) error {
	var problems fault.Problems
	for i, mark := range marks {
		path := document.Index("data.marks", i)
		if w.Mark(mark.ID) == nil {
			problems.Add(path+".id", fault.UnknownID, "%s is not a question or criterion of this evaluation", fault.Quote(mark.ID))
		} else if slices.IndexFunc(marks, func(m mentorMark) bool { return m.ID == mark.ID }) < i {
			problems.Add(path+".id", fault.Duplicate, "%q is marked twice", mark.ID)
		}
		checkScore(&problems, path+".score", mark.Score)
		checkOptionalText(&problems, path+".comment", mark.Comment, grading.CommentRunesMax)
		checkOptionalText(&problems, path+".quote", mark.Quote, grading.CommentRunesMax)
		if mark.Misconception != "" && w.Course.Misconception(mark.Misconception) == nil {
			problems.Add(path+".misconception", fault.UnknownID, "the course has no misconception %s", fault.Quote(mark.Misconception))
		}
	}
	switch {
	case len(marks) == 0:
		problems.Add("data.marks", fault.Required, "must hold a mark")
	case w.Void() && len(marks) < len(w.Marks):
		problems.Add("data.marks", fault.Required, "nothing of this work was marked, so every criterion needs a mark")
	}
	checkOptionalText(&problems, "data.comment", comment, NoteRunesMax)
	return problems.Err()
}

func (t *turn) mentorObserved(e *Event) error {
	var data struct {
		Indicator       string  `json:"indicator" doc:"required"`
		Score           float64 `json:"score" doc:"required"`
		Note            string  `json:"note" doc:"required"`
		ExpectedVersion *int    `json:"expectedVersion"`
	}
	if err := e.read(&data); err != nil {
		return err
	}
	var problems fault.Problems
	if t.course.Indicator(data.Indicator) == nil {
		problems.Add("data.indicator", fault.UnknownID, "the course has no indicator %s", fault.Quote(data.Indicator))
	}
	checkScore(&problems, "data.score", data.Score)
	checkText(&problems, "data.note", data.Note, NoteRunesMax)
	if err := cmp.Or(problems.Err(), t.checkVersion(data.ExpectedVersion)); err != nil {
		return err
	}
	mentor, policy := mentorOf(e), t.course.Policy
	return t.admit([]record.Evidence{{
		EventID: e.ID, Indicator: data.Indicator, Kind: record.Observation, At: t.At, Note: data.Note,
		Score: record.Round(data.Score), Relevance: 1, Strength: grading.Strength(record.Observation), Evaluator: mentor,
		Independent: t.Model.ClaimObservation(mentor.Name, data.Indicator, t.At, policy.FreshAfter),
		Supports:    data.Score >= policy.PassMark, Novel: true,
	}}, false)
}

func (t *turn) mentorReplied(e *Event) error {
	var data struct {
		Text     string `json:"text" doc:"required"`
		TicketID string `json:"ticketId"`
		Resolve  bool   `json:"resolve"`
	}
	if err := e.read(&data); err != nil {
		return err
	}
	if err := cmp.Or(checkNote("data.text", data.Text), t.checkTicketID(data.TicketID)); err != nil {
		return err
	}
	t.say(record.MentorMessage, "", data.Text).From = e.Actor.Name()
	t.Watch.Reset(t.At)
	t.Progress.RenewAll()
	t.replan = true
	if !data.Resolve {
		return nil
	}
	answered := func(k record.Ticket) bool {
		return k.ID == data.TicketID || data.TicketID == "" && (k.Kind == record.StuckTicket || k.Kind == record.SupportTicket)
	}
	for _, ticket := range t.Tickets {
		switch {
		case !answered(ticket):
		case ticket.Kind == record.GradingTicket: // closing it would leave the work unmarked for ever
			return fault.New(fault.Conflict, "grade_pending", "a grading ticket closes when its work is marked with %s", MentorGraded)
		case ticket.Kind == record.AuthorshipTicket:
			if err := t.clearDoubt(ticket.EvaluationID); err != nil {
				return err
			}
		}
	}
	t.resolveTickets(answered)
	return nil
}

// checkTicketID lets a ticket that has just closed pass, since a mentor's inbox runs some seconds behind.
func (t *turn) checkTicketID(id string) error {
	if seq := record.SeqOf(id); id != "" && (!strings.HasPrefix(id, "tkt_"+t.Incarnation+"_") || seq < 1 || seq >= t.Seq) {
		return fault.Field("data.ticketId", fault.UnknownID, "this learner has no ticket %s", fault.Quote(id))
	}
	return nil
}
