package domain

import (
	"stepwell/domain/attempt"
	"stepwell/domain/planning"
	"stepwell/domain/record"
	"stepwell/domain/ticket"
)

// plan picks the next best action and carries it out.
func plan(s *step, progressed bool) {
	s.Model.Forget(s.At, s.course.Policy.FreshAfter)
	next := s.Progress.Plan(planning.Situation{
		Course:    s.course,
		Goals:     s.GoalsIn(s.course),
		Model:     &s.Model,
		Concerns:  s.Misconceptions.Concerns(s.course, s.Seq, s.At),
		Signs:     s.Misconceptions.Signs(s.course),
		Doubted:   s.Doubts.Projects(),
		Owed:      s.Owed,
		Unopened:  s.Deadlines(s.course).Unopened(s.At),
		Steering:  s.Reviews.Steering,
		Withdrawn: s.Hold.Withdrawn(),
		Archived:  s.Hold.Archived,
		Seed:      s.Incarnation,
		Now:       s.At,
	})
	if next.Unsticks(progressed) {
		s.resolveTickets(ticket.LearnerStuck, record.Progressed)
	}
	switch {
	case next.Keep:
		// The learner goes on with the task in hand.
	case next.Type == record.AssignTask:
		assign(s, next)
	default:
		rest(s, next)
	}
	for _, skill := range s.Progress.Refer(next) {
		s.callMentor(s.audience().Referral(skill))
	}
}

// assign opens an attempt at the task that won, and tells the learner. One that they have begun is kept.
func assign(s *step, next planning.Plan) {
	sitting := s.newSitting(s.course, next.Winner.TaskID, next, s.At)
	if begun := s.Progress.Attempts[sitting.Task.ID]; begun.Started() {
		sitting.Attempt = begun
	} else {
		help := sitting.Scaffold(s.Progress.ScaffoldingFor(sitting.Task, next))
		s.Model.NoteHelp(help, s.At)
		personalise(s, sitting)
	}
	s.Progress.Attempts.Assign(sitting, next.Winner.CompletionProbability)
	makeCurrent(s, sitting.Paper, next)
	s.say(s.audience().Assigned(sitting.Task, s.Progress.Action, s.Deadlines(s.course).Of(sitting.Task.ID)))
}

func personalise(s *step, sitting attempt.Sitting) {
	if !s.llm {
		return
	}
	if effect, wanted := sitting.RequestSetting(s.Profile.Interests, s.voice()); wanted {
		s.start(effect)
	}
}

func makeCurrent(s *step, paper attempt.Paper, next planning.Plan) {
	s.log(s.Progress.Assign(paper, next, s.audience(), s.At))
	s.Watch.RestartIdleClock(s.At)
}

// rest carries out a plan that has no task: to wait, to call a mentor, or to finish.
func rest(s *step, next planning.Plan) {
	was := s.Progress.Action
	action := s.Progress.Rest(next, s.audience())
	if action != was {
		s.log(record.Decision{Kind: record.PlanDecision, Action: &action})
	}
	if action.Type == record.CallMentor {
		s.callMentor(next.Ticket(s.course), record.Message{Kind: record.MentorMessage, Text: action.Rationale})
	}
	if action.Type == record.Done && s.FinishedAt == 0 {
		s.FinishedAt = s.At
		s.say(s.audience().Finished())
	}
}
