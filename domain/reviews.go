package domain

import (
	"cmp"
	"slices"

	"stepwell/domain/calendar"
	"stepwell/domain/planning"
	"stepwell/domain/record"
	"stepwell/domain/review"
)

func (t *turn) checkpoint(*Event) error {
	t.occasion = record.CheckpointReview
	return nil
}

// reviewIfDue makes one review for whatever calls for it: a goal reached, a checkpoint, or the period.
// It comes before the plan, which its steering feeds.
func (t *turn) reviewIfDue() error {
	goals := planning.Goals(t.course, t.Goals)
	for _, goal := range goals {
		if t.replan && !slices.Contains(t.Reviews.Met, goal.ID) && t.Progress.Met(goal, &t.Model) {
			t.Reviews.Met, t.occasion = append(slices.Clone(t.Reviews.Met), goal.ID), record.MilestoneReview
		}
	}
	if due := t.reviewDue(); t.occasion == "" && (due == 0 || due > t.At) {
		return nil
	}
	past, err := t.history.Since(t.Reviews.LastSeq)
	if err != nil {
		return err
	}
	period := review.Period{
		Course: t.course, Goals: goals, Model: &t.Model, Passed: func(id string) bool { return t.Progress.Tasks[id].Passed() },
		Decisions: append(past.Decisions, t.out.Decisions...), StartedAt: min(max(t.EnrolledAt, t.StartsAt), t.At), Now: t.At,
	}
	for _, e := range slices.Concat(past.Evaluations, t.out.Evaluations) {
		period.Evaluations = append(slices.DeleteFunc(period.Evaluations, func(old record.Evaluation) bool { return old.ID == e.ID }), e)
	}
	for _, gap := range t.Gaps(t.course) {
		period.Gaps = append(period.Gaps, gap.Indicator)
	}
	r := t.Reviews.Make(cmp.Or(t.occasion, record.PeriodReview), period, t.Seq)
	r.ID, r.Summary = t.newID("rev"), review.Summary(r, t.course, t.voice, t.Profile.TimeZone)
	t.out.Reviews = append(t.out.Reviews, r)
	t.say(record.ReviewMessage, "", r.Summary)
	for _, id := range r.TooEasy {
		t.tally(record.TaskTooEasy, id, "", 1)
	}
	for _, id := range r.TooHard {
		t.tally(record.TaskTooHard, id, "", 1)
	}
	return nil
}

func (t *turn) reviewDue() calendar.Time {
	if t.Hold.Reason != "" || t.Progress.Action.Type == record.Done {
		return 0
	}
	return t.Reviews.Due(t.course.Policy, t.Profile.TimeZone, t.At)
}
