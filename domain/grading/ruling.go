package grading

import (
	"stepwell/domain/fault"
	"stepwell/domain/record"
	"stepwell/domain/ticket"
)

// This file keeps with a piece of work what its learner and their mentors have said of it last.

// Dispute keeps the learner's appeal with the work.
func (w Work) Dispute(text string) error {
	if w.Pending() {
		return fault.New(fault.Conflict, "grade_pending", "this work is still being marked, so there is nothing to appeal yet")
	}
	w.Appeal = text
	w.Hearing = &record.Hearing{Score: w.Score}
	w.Ruling = nil
	w.Revision++
	return nil
}

// CheckSeen refuses a mentor who has not seen the last ruling or appeal. One who does not say what they saw is let through.
func (w Work) CheckSeen(revision *int) error {
	switch {
	case revision == nil || *revision == w.Revision:
		return nil
	case w.Ruling == nil:
		return fault.New(fault.Conflict, "learner_wrote", "the learner has appealed since this work was read")
	case w.Pending():
		return fault.New(fault.Conflict, "already_settled", "since this work was read, %s", ticket.Describe(*w.Ruling))
	default:
		return fault.New(fault.Conflict, "already_settled", "since this work was read, %s; it stands at %s with %.0f%%",
			ticket.Describe(*w.Ruling), w.Outcome, 100*w.Score)
	}
}

// Rule notes a mentor's ruling.
func (w Work) Rule(ruling record.Ruling) {
	w.Ruling = &ruling
	w.Revision++
}

// Hear notes a mentor's words on the appeal, if there is one, and whether they settle it. The text may be "".
// It must come before the work has its new score.
func (w Work) Hear(reply record.AppealReply, settles bool) {
	if w.Appeal == "" {
		return
	}
	// An appeal from format 1 has no hearing yet.
	hearing := record.Hearing{Score: w.Score}
	if w.Hearing != nil {
		hearing = *w.Hearing
	}
	hearing.Settled = hearing.Settled || settles
	// Words that went with an earlier ruling would misstate this one.
	hearing.Reply = nil
	if reply.Text != "" {
		hearing.Reply = &reply
	}
	w.Hearing = &hearing
}

// TakeVerdict has the work count as copied, or as the learner's own. Nobody need mark copied work,
// so it returns the marking in which the mentor gives 0 for whatever was awaited.
func (w Work) TakeVerdict(verdict record.Ruling) (Marking, Requests) {
	w.Rule(verdict)
	w.Copied = verdict.How == record.FoundCopied
	if !w.Copied {
		return Marking{Work: w}, Requests{}
	}
	for _, id := range w.Unmarked() {
		w.Mark(id).Judgement = &record.Judgement{By: record.Evaluator{Kind: record.ByMentor, Name: verdict.By, Confidence: 1}}
	}
	return Marking{Work: w}, Requests{Cancelled: []string{projectKey(w)}}
}
