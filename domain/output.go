package domain

import (
	"stepwell/domain/calendar"
	"stepwell/domain/grading"
	"stepwell/domain/record"
	"stepwell/domain/ticket"
)

// Output is what an input brings about. The caller commits it with the input and the new state
// in one transaction, and only then replies or starts the effects.
type Output struct {
	record.Batch
	Effects []record.Effect
	// Cancelled holds the keys of effects that are no longer wanted.
	Cancelled []string
	// Timers holds every timer that the learner needs now. One that fires early does no harm.
	// If it is nil, the timers stay as they are.
	Timers calendar.Times
	// These are for the reply to the event that asked for them.
	Hint     string
	Step     *StepReply
	Solution string
	// Answer is for an earlier event, whose request is waiting for it.
	Answer *Answer
}

// Answer is the reply of support, of the tutor or to a trial run, such as a record.SupportReply.
type Answer struct {
	EventID string
	Reply   any
}

func (s *step) newID(prefix string) string {
	s.idsMade++
	return s.branch.Qualify(record.NewID(prefix, s.Incarnation, s.Seq, s.idsMade))
}

func (s *step) say(m record.Message) {
	m.ID = s.newID(record.MessagePrefix)
	m.At = s.At
	s.out.Messages = append(s.out.Messages, m)
}

func (s *step) log(d record.Decision) {
	d.ID = s.newID(record.DecisionPrefix)
	d.At = s.At
	d.ModelVersion = s.ModelVersion
	s.out.Decisions = append(s.out.Decisions, d)
}

func (s *step) save(w grading.Work)            { s.out.Evaluations = append(s.out.Evaluations, *w.Evaluation) }
func (s *step) tally(facts ...record.Fact)     { s.out.Facts = append(s.out.Facts, facts...) }
func (s *step) start(effects ...record.Effect) { s.out.Effects = append(s.out.Effects, effects...) }

// request passes on what marking asks for.
func (s *step) request(r grading.Requests) {
	s.start(r.Effects...)
	s.tally(r.Facts...)
	s.out.Cancelled = append(s.out.Cancelled, r.Cancelled...)
	if r.Ticket != nil {
		s.openTicket(*r.Ticket)
	}
}

// openTicket calls in a mentor. It returns false if one is called for the same thing already.
func (s *step) openTicket(t record.Ticket) bool {
	t, opened := s.Tickets.Open(t, s.newID, s.At)
	if opened {
		s.brief(t, nil)
	}
	return opened
}

// brief records a ticket with how the learner stands now, and with their dialogue if it is about that.
func (s *step) brief(t record.Ticket, dialogue []record.Turn) {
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
	ruling := record.Ruling{By: s.mentor, At: s.At, How: how}
	if how == record.Progressed || how == record.Replaced {
		// The agent decides these, even if a mentor's mark has led to them.
		ruling.By = ""
	}
	return ruling
}

// callMentor opens the one ticket for being stuck, and tells the learner if it is new.
func (s *step) callMentor(stuck record.Ticket, told record.Message) {
	if s.openTicket(stuck) {
		told.Text = s.voice().WithContact(told.Text, s.course)
		s.say(told)
	}
}
