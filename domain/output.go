package domain

import (
	"stepwell/domain/calendar"
	"stepwell/domain/grading"
	"stepwell/domain/record"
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

// tallyLoss counts something that never arrived. Its value is the time, by which the operator's checks tell what is recent.
func (s *step) tallyLoss(kind record.FactKind, subject, key string) {
	s.tally(record.Fact{Kind: kind, Subject: subject, Key: key, Value: float64(s.At)})
}
