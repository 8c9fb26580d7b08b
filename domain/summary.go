package domain

import (
	"stepwell/domain/calendar"
	"stepwell/domain/cohort"
	"stepwell/domain/record"
)

// Summary returns what cohort views show of the learner.
func (s *State) Summary() record.Summary {
	summary := record.Summary{
		Name:          s.Profile.Name,
		Email:         s.Profile.Email,
		MailRefused:   s.Mailbox.Refuses(s.Profile.Email),
		Locale:        s.Profile.Locale,
		Group:         s.Group,
		StartsAt:      s.StartsAt,
		FinishedAt:    s.FinishedAt,
		ModelVersion:  s.ModelVersion,
		CourseVersion: s.CourseVersion,
		CurrentTaskID: s.Progress.Current,
		Action:        s.Progress.Action.Type,
		Unit:          s.Progress.Unit,
		Overdue:       s.Overdue,
		Scores:        s.Best.Scores(),
		Levels:        map[string]int{},
		Status:        s.Hold.Status(),
		ReviewedAt:    s.Reviews.LastAt,
		Progress:      s.Reviews.Progress,
		// It is in whole hours, so that saving work does not cost a write to D1 each time.
		ActiveAt: s.Watch.SeenAt - s.Watch.SeenAt%calendar.Time(calendar.Hour),
	}
	for id, indicator := range s.Model.Indicators {
		summary.Levels[id] = indicator.Level
	}
	summary.Need, summary.Concerns = cohort.Need(cohort.Signs{
		Hold:          s.Hold,
		Tickets:       s.Tickets,
		Rung:          s.Watch.Rung,
		Failing:       s.Progress.Failing(),
		Misconception: len(s.Misconceptions.Active()) > 0,
	})
	return summary
}
