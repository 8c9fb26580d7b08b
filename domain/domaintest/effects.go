package domaintest

import (
	"fmt"
	"slices"

	"stepwell/domain"
	"stepwell/domain/record"
	"stepwell/domain/support"
)

// findEffect returns the oldest of the effects that await a result and are of the wanted sort.
func (s *Story) findEffect(what string, wanted func(record.Effect) bool) (record.Effect, error) {
	i := slices.IndexFunc(s.learner.Effects, wanted)
	if i < 0 {
		return record.Effect{}, fmt.Errorf("the agent is not waiting for %s", what)
	}
	return s.learner.Effects[i], nil
}

func (s *Story) finish(result record.Result) error {
	return s.apply(domain.Input{Result: &result})
}

// finishUnscriptedEffects answers the effects in which a story has no say: a visit to the site, and support or the tutor with no LLM.
func (s *Story) finishUnscriptedEffects() error {
	for _, effect := range slices.Clone(s.learner.Effects) {
		var err error
		switch {
		case effect.Visit != nil:
			err = s.finish(s.site.visit(effect, s.learner.Now))
		case effect.Support != nil && !effect.Support.UseLLM:
			err = s.finish(record.Result{Effect: effect, Advice: s.adviceWithNoLLM(effect)})
		case effect.Tutor != nil && effect.Tutor.Context == nil:
			err = s.finishTurn(effect, nil)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *Story) adviceWithNoLLM(effect record.Effect) *record.Advice {
	index := support.NewIndex(support.Flatten(s.learner.Newest().Knowledge))
	return new(index.Advise(effect.Support.Question))
}

// agentGivesUp parks a check-in, or the marking of a task, as the Worker does with an input that keeps failing.
func agentGivesUp(s *Story, l *line) error {
	parked := domain.Parked{What: "a check-in"}
	if task := l.option("marking"); task != "" {
		work, err := s.findWork(task, l)
		if err != nil {
			return err
		}
		parked = domain.Parked{What: "a job to grade", EvaluationID: work.ID}
	}
	return s.apply(domain.Input{Parked: &parked})
}
