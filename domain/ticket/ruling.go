package ticket

import (
	"cmp"

	"stepwell/domain/calendar"
	"stepwell/domain/fault"
	"stepwell/domain/record"
)

// This file keeps with a piece of work what its learner and their mentors have said of it last.

// NewRuling returns a ruling in the name of a mentor, or of the agent for "".
func NewRuling(how record.Resolution, mentor string, now calendar.Time) record.Ruling {
	if how == record.Progressed || how == record.Replaced {
		// The agent decides these, even if a mentor's mark has led to them.
		mentor = ""
	}
	return record.Ruling{By: mentor, At: now, How: how}
}

// NoteAppeal keeps the learner's appeal with the work.
func NoteAppeal(e *record.Evaluation, text string) error {
	if e.Pending() {
		return fault.New(fault.Conflict, "grade_pending", "this work is still being marked, so there is nothing to appeal yet")
	}
	e.Appeal = text
	e.Hearing = &record.Hearing{Score: e.Score}
	e.Ruling = nil
	e.Revision++
	return nil
}

// CheckSeen refuses a mentor who has not seen the last ruling or appeal. One who does not say what they saw is let through.
func CheckSeen(e *record.Evaluation, revision *int) error {
	switch {
	case revision == nil || *revision == e.Revision:
		return nil
	case e.Ruling == nil:
		return fault.New(fault.Conflict, "learner_wrote", "the learner has appealed since this work was read")
	case e.Pending():
		return fault.New(fault.Conflict, "already_settled", "since this work was read, %s", describe(*e.Ruling))
	default:
		return fault.New(fault.Conflict, "already_settled", "since this work was read, %s; it stands at %s with %.0f%%",
			describe(*e.Ruling), e.Outcome, 100*e.Score)
	}
}

// NoteRuling keeps a mentor's ruling.
func NoteRuling(e *record.Evaluation, ruling record.Ruling) {
	e.Ruling = &ruling
	e.Revision++
}

// NoteHearing keeps a mentor's words on the appeal, if there is one, and whether they settle it. The text may be "".
// It must come before the work has its new score.
func NoteHearing(e *record.Evaluation, reply record.AppealReply, settles bool) {
	if e.Appeal == "" {
		return
	}
	// An appeal from format 1 has no hearing yet.
	hearing := record.Hearing{Score: e.Score}
	if e.Hearing != nil {
		hearing = *e.Hearing
	}
	hearing.Settled = hearing.Settled || settles
	// Words that went with an earlier ruling would misstate this one.
	hearing.Reply = nil
	if reply.Text != "" {
		hearing.Reply = &reply
	}
	e.Hearing = &hearing
}

var deeds = map[record.Resolution]string{
	record.Replied:     "replied",
	record.Marked:      "marked the work",
	record.FoundOwn:    "found the work to be the learner's own",
	record.FoundCopied: "found the work to be copied",
	record.Progressed:  "saw the learner make progress",
	record.Withdrew:    "withdrew the learner",
	record.Replaced:    "opened a ticket on a later draft",
	record.Retaken:     "started a retake",
}

// describe says who settled something, how and when.
func describe(ruling record.Ruling) string {
	if ruling.How == "" {
		return "it was closed at " + ruling.At.String()
	}
	return cmp.Or(ruling.By, "the agent") + " " + deeds[ruling.How] + " at " + ruling.At.String()
}
