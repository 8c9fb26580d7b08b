package domain

import (
	"stepwell/domain/record"
	"stepwell/domain/ticket"
)

// This file opens and closes the tickets that call in a mentor.

// openTicket calls in a mentor. It returns false if one is called for the same thing already.
func (s *step) openTicket(t record.Ticket) bool {
	t, opened := s.Tickets.Open(t, s.newID, s.At)
	if opened {
		s.saveTicket(t, nil)
	}
	return opened
}

// callMentor opens the one ticket for being stuck, and tells the learner if it is new.
func (s *step) callMentor(stuck record.Ticket, told record.Message) {
	if s.openTicket(stuck) {
		told.Text = s.voice().WithContact(told.Text, s.course)
		s.say(told)
	}
}

// saveTicket records a ticket with how the learner stands now, and with their dialogue if it is about that.
func (s *step) saveTicket(t record.Ticket, dialogue []record.Turn) {
	past := s.Progress.Tasks[t.TaskID]
	s.out.Tickets = append(s.out.Tickets, ticket.WithContext(t, s.course, ticket.Standing{
		Failures:         past.Failures,
		LastEvaluationID: past.Evaluation,
		Gaps:             s.Gaps(s.course),
		Misconceptions:   s.Misconceptions.Held(),
		LastActiveAt:     s.Watch.SeenAt,
		Locale:           s.voice().Locale,
		TimeZone:         s.Zone(s.course),
		Dialogue:         dialogue,
	}))
}

// resolveTickets closes tickets in the name of the mentor who sent the input, if one did.
func (s *step) resolveTickets(filter ticket.Filter, how record.Resolution) {
	s.out.Tickets = append(s.out.Tickets, s.Tickets.Resolve(filter, s.ruling(how))...)
}

func (s *step) ruling(how record.Resolution) record.Ruling {
	return ticket.NewRuling(how, s.mentor, s.At)
}
