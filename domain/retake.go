package domain

import (
	"cmp"
	"slices"

	"stepwell/domain/enrolment"
	"stepwell/domain/event"
	"stepwell/domain/fault"
	"stepwell/domain/mastery"
	"stepwell/domain/program"
	"stepwell/domain/record"
	"stepwell/domain/ticket"
)

// A retake starts the state afresh and lets the journal go on. So the earlier record stays in every
// list, export and backup, and the rules only have to look away from it.

var errEarlierTake = fault.New(fault.Conflict, "earlier_take", "this work is from before a retake, and stays as it was")

func retake(s *step, _ *event.Event, data event.Retake) (news, error) {
	if err := s.Hold.CheckRunning(); err != nil {
		return news{}, err
	}
	if s.Progress.Awaiting() || s.Tickets.Has(ticket.OnWork) {
		return news{}, fault.New(fault.Conflict, "work_unsettled",
			"a mark, an appeal or a doubt on this learner's work is still open, and could not be settled after a retake")
	}
	startsAt := cmp.Or(data.StartsAt, s.At)
	if err := s.Update(event.ProfileUpdate{StartsAt: &startsAt, Group: data.Group}, true, s.course); err != nil {
		return news{}, err
	}
	s.resolveTickets(ticket.LearnerStuck, record.Retaken)
	s.tally(s.Misconceptions.RetakeFacts()...)
	s.ModelVersion = s.branch.NextModelVersion(s.ModelVersion)
	s.log(record.Decision{Kind: record.RetakeDecision, Indicators: s.Model.RetakeChanges()})

	s.State = s.afresh()
	s.history = historyOf(s.Take, s.history)
	s.Watch.Saw(s.At)
	return news{changes: release(s).and(replan.changes)}, nil
}

// afresh returns the state of the next take. It keeps who the learner is, their open question, and what limits their requests.
func (s *State) afresh() State {
	kept := State{
		Format:        s.Format,
		Seq:           s.Seq,
		At:            s.At,
		CourseID:      s.CourseID,
		CourseVersion: s.CourseVersion,
		EnrolledAt:    s.EnrolledAt,
		Enrolment:     s.Enrolment,
		Take:          s.Take.Next(s.Seq, s.At),
		ModelVersion:  s.ModelVersion,
		Asked:         s.Asked,
		Talked:        s.Talked,
		Trials:        program.Trials{PaidUntil: s.Trials.PaidUntil},
		Tickets:       s.Tickets,
		Mailbox:       s.Mailbox,
	}
	return kept.clone()
}

// historyOf returns the history that one take may draw on.
func historyOf(take enrolment.Take, whole History) History {
	if take.Number == 0 {
		return whole
	}
	return sinceRetake{History: whole, take: take}
}

// sinceRetake leaves the work of earlier takes out of a History's lists.
type sinceRetake struct {
	History
	take enrolment.Take
}

func (h sinceRetake) Attempts(taskID string) ([]record.Evaluation, error) {
	attempts, err := h.History.Attempts(taskID)
	return slices.DeleteFunc(attempts, func(e record.Evaluation) bool { return h.take.BeganAfter(e.ID) }), err
}

func (h sinceRetake) Submissions(only mastery.Selection, take func([]record.Evidence)) error {
	return h.History.Submissions(only, func(submission []record.Evidence) {
		if submission[0].At > h.take.At {
			take(submission)
		}
	})
}

func (h sinceRetake) Since(seq int) (record.Batch, error) {
	return h.History.Since(max(seq, h.take.Seq))
}

func (h sinceRetake) Exchanges(taskID, questionID string, limit int) ([]record.Message, error) {
	messages, err := h.History.Exchanges(taskID, questionID, limit)
	return slices.DeleteFunc(messages, func(m record.Message) bool { return h.take.BeganAfter(m.ID) }), err
}
