package domaintest

import (
	"cmp"
	"slices"

	"stepwell/domain/planning"
	"stepwell/domain/record"
)

func showNext(s *Story, _ *line) error {
	progress := s.learner.State.Progress
	switch action := progress.Action; {
	case action.Type == "":
		s.print("Next: nothing yet")
	case action.Type == record.AssignTask:
		s.print("Next: %s", taskName(progress.Current))
	case action.Until > 0:
		s.print("Next: %s until %s", action.Type, s.localTime(action.Until))
	default:
		s.print("Next: %s", action.Type)
	}
	return nil
}

func showReason(s *Story, _ *line) error {
	action := s.learner.State.Progress.Action
	s.print("Why: %s", action.Rationale)
	s.print("Expected: %s", action.ExpectedOutcome)
	return nil
}

// showRanking prints the last choice of a task as it was logged.
func showRanking(s *Story, _ *line) error {
	for _, decision := range slices.Backward(s.learner.Records.Decisions) {
		if decision.Winner == nil {
			continue
		}
		for i, c := range append([]record.Candidate{*decision.Winner}, decision.RunnersUp...) {
			s.print("%d. %s: value %.2f × relevance %.2f × need %.2f × chance %.2f − load %.2f − repetition %.2f = %.2f",
				i+1, taskName(c.TaskID), c.LearningValue, c.GoalRelevance, c.EvidenceNeed, c.CompletionProbability,
				c.CognitiveLoad, c.RepetitionCost, c.Score)
		}
		break
	}
	return nil
}

func showGaps(s *Story, _ *line) error {
	for _, gap := range s.learner.State.Gaps(s.learner.Newest()) {
		s.print("%s: level %d, needs %d%s", gap.Indicator, gap.Level, gap.Target, when(gap.Prerequisite, " as a prerequisite"))
	}
	return nil
}

// showLocks prints why each task that cannot be started is closed, as the learner's path says it.
func showLocks(s *Story, _ *line) error {
	state := s.learner.State
	c := s.learner.Newest()
	now := s.learner.Now
	unopened := state.Deadlines(c).Unopened(now)
	situation := planning.Situation{Course: c, Goals: state.GoalsIn(c), Model: &state.Model, Unopened: unopened, Now: now}
	where := planning.MapOf(&state.Progress, situation)
	words := planning.Audience{Course: c, Voice: state.Voice(c), Zone: state.Zone(c)}
	for i := range c.Tasks {
		if why := words.WhyClosed(where.Task(&c.Tasks[i])); why != "" {
			s.print("%s: %s", c.Tasks[i].ID, why)
		}
	}
	return nil
}

func showTask(s *Story, l *line) error {
	sitting, err := s.sitting(l.word())
	if err != nil {
		return err
	}
	state := s.learner.State
	task := sitting.Task
	deadline := state.Deadlines(s.learner.Newest()).Of(task.ID)
	s.print("%s: %s, attempt %d, course version %d%s", taskName(task.ID), passName(new(state.Progress.Tasks[task.ID].Passed())),
		sitting.Attempt.Number, sitting.Course.Version, when(deadline > 0, ", due "+s.localTime(deadline)))
	return nil
}

func showText(s *Story, l *line) error {
	sitting, err := s.sitting(l.word())
	if err != nil {
		return err
	}
	s.print("%s: %s", taskName(sitting.Task.ID), sitting.Task.Body.In(s.learner.State.Profile.Locale))
	return nil
}

func showQuestions(s *Story, l *line) error {
	sitting, err := s.sitting(l.word())
	if err != nil {
		return err
	}
	for _, q := range sitting.Questions {
		s.print("%s: %s", q.ID, q.Prompt.In(s.learner.State.Profile.Locale))
	}
	return nil
}

func showScaffolding(s *Story, l *line) error {
	sitting, err := s.sitting(l.word())
	if err != nil {
		return err
	}
	s.print("Help that comes with %s: %s", taskName(sitting.Task.ID), cmp.Or(sitting.Attempt.Scaffolding, "none"))
	return nil
}

func showSetting(s *Story, _ *line) error {
	sitting, err := s.sitting("")
	if err != nil {
		return err
	}
	if setting := sitting.Attempt.Setting; setting != nil {
		s.print("Setting: %s\n%s", setting.Scene, setting.Example)
	}
	return nil
}
