package domain

import (
	"slices"

	"stepwell/domain/calendar"
	"stepwell/domain/record"
	"stepwell/domain/review"
)

// reviewIfDue makes one review for whatever calls for it: a goal reached, a checkpoint, or the end of a period.
func reviewIfDue(s *step, changed changes) error {
	if s.Hold.Withdrawn() || s.Hold.Archived {
		return nil
	}
	reachedGoal := changed.replan && s.Reviews.NoteMilestones(s.GoalsIn(s.course), &s.Progress, &s.Model)
	switch {
	case reachedGoal:
		return makeReview(s, record.MilestoneReview)
	case changed.checkpoint:
		return makeReview(s, record.CheckpointReview)
	case nextReview(s).ReachedBy(s.At):
		return makeReview(s, record.PeriodReview)
	default:
		return nil
	}
}

// nextReview returns when the periodic review is due, or zero for a learner who is on hold or finished.
func nextReview(s *step) calendar.Time {
	if s.Hold.On() || s.Progress.Action.Type == record.Done {
		return 0
	}
	return s.Reviews.Due(s.course.Policy, s.Zone(s.course), s.At)
}

func makeReview(s *step, occasion record.Occasion) error {
	past, err := s.history.Since(s.Reviews.LastSeq)
	if err != nil {
		return err
	}
	var awaited []record.Evaluation
	for _, id := range s.Reviews.Awaited {
		w, err := s.work(id)
		if err != nil {
			return err
		}
		awaited = append(awaited, *w.Evaluation)
	}
	r := s.Reviews.Make(occasion, review.Period{
		Course:      s.course,
		Goals:       s.GoalsIn(s.course),
		Model:       &s.Model,
		Progress:    &s.Progress,
		Decisions:   slices.Concat(past.Decisions, s.out.Decisions),
		Evaluations: slices.Concat(awaited, past.Evaluations, s.out.Evaluations),
		StartedAt:   min(max(s.EnrolledAt, s.StartsAt), s.At),
		Now:         s.At,
		Seq:         s.Seq,
	})
	r.ID = s.newID(record.ReviewPrefix)
	r.Summary = review.Summary(r, s.course, s.voice(), s.Zone(s.course))
	s.out.Reviews = append(s.out.Reviews, r)
	s.say(record.Message{Kind: record.ReviewMessage, Text: r.Summary})
	s.tally(review.Facts(r)...)
	return nil
}
