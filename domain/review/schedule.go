package review

import (
	"slices"

	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/mastery"
	"stepwell/domain/planning"
	"stepwell/domain/record"
)

// unseenMax is after how many reviews in a row with no activity they stop until the learner is back.
const unseenMax = 3

// Schedule is what one review leaves for the next.
type Schedule struct {
	// From is when the wait for the next review began.
	From calendar.Time `json:"from"`
	// LastAt and LastSeq are the time and the input of the last review.
	LastAt  calendar.Time `json:"lastAt,omitempty"`
	LastSeq int           `json:"lastSeq,omitempty"`
	// Awaited lists the evaluations that had no grade yet at the last review, and so belong to the next.
	Awaited []string `json:"awaited,omitempty"`
	// Unseen counts the periodic reviews since the learner was last active.
	Unseen int `json:"unseen,omitempty"`
	// Progress holds how far along each goal was at the last review.
	Progress map[string]float64 `json:"progress,omitempty"`
	// Met lists the goals that have had their milestone review.
	Met      []string        `json:"met,omitempty"`
	Steering record.Steering `json:"steering,omitzero"`
}

// Due returns when the next periodic review is, or zero if they have stopped.
func (s *Schedule) Due(policy course.Policy, zone calendar.Zone, now calendar.Time) calendar.Time {
	if s.Unseen >= unseenMax {
		return 0
	}
	return policy.QuietHours.Defer(max(now, zone.Add(s.From, policy.ReviewEvery)), zone)
}

// Saw notes the learner's activity. If reviews had stopped, a new period starts.
func (s *Schedule) Saw(now calendar.Time) {
	if s.Unseen >= unseenMax {
		s.Restart(now)
	}
	s.Unseen = 0
}

// Restart begins a new period, so that no review comes due for time on hold.
func (s *Schedule) Restart(now calendar.Time) { s.From = now }

// NoteMilestones reports whether any of the goals is met for the first time.
func (s *Schedule) NoteMilestones(goals []course.Goal, progress *planning.Progress, model *mastery.Model) bool {
	reached := false
	for _, goal := range goals {
		if !slices.Contains(s.Met, goal.ID) && progress.Met(goal, model) {
			s.Met = append(slices.Clone(s.Met), goal.ID)
			reached = true
		}
	}
	return reached
}

// moveOn starts the period that follows a review.
func (s *Schedule) moveOn(r record.Review, p Period) {
	if r.Occasion == record.PeriodReview {
		s.Unseen++
	}
	s.From = r.At
	s.LastAt = r.At
	s.LastSeq = p.Seq
	s.Awaited = p.Progress.Awaited()
	s.Steering = r.Steering
	s.Progress = map[string]float64{}
	for _, pace := range r.Goals {
		s.Progress[pace.ID] = pace.Progress
	}
}
