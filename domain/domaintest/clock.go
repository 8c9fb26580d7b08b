package domaintest

import (
	"stepwell/domain"
	"stepwell/domain/calendar"
)

func parseSpan(l *line) (calendar.Duration, error) {
	var span calendar.Duration
	err := span.UnmarshalText([]byte(l.word()))
	return span, err
}

func wait(s *Story, l *line) error {
	span, err := parseSpan(l)
	if err != nil {
		return err
	}
	return s.passTime(span)
}

// outage moves the clock with no timer firing, and then lets the agent catch up.
func outage(s *Story, l *line) error {
	span, err := parseSpan(l)
	if err != nil {
		return err
	}
	s.learner.Now = s.learner.Now.Add(span)
	return s.passTime(0)
}

// passTime moves the clock, and stops at each timer on the way to fire it.
func (s *Story) passTime(span calendar.Duration) error {
	learner := s.learner
	end := learner.Now.Add(span)
	for due := learner.NextTimer(); due != 0 && due <= end; due = learner.NextTimer() {
		learner.Now = max(learner.Now, due)
		if err := s.apply(domain.Input{}); err != nil {
			return err
		}
		if err := s.finishUnscriptedEffects(); err != nil {
			return err
		}
	}
	learner.Now = max(learner.Now, end)
	return nil
}
