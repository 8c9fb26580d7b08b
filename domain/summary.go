package domain

import (
	"slices"

	"stepwell/domain/calendar"
	"stepwell/domain/record"
)

// Summary returns what cohort views show of the learner.
func (s *State) Summary() record.Summary {
	summary := record.Summary{
		Name: s.Profile.Name, Group: s.Group, ModelVersion: s.ModelVersion, CourseVersion: s.CourseVersion,
		CurrentTaskID: s.Progress.Current, Action: s.Progress.Action.Type, Levels: map[string]int{},
		Status: s.Status(), ReviewedAt: s.Reviews.LastAt, Progress: s.Reviews.Progress,
		// In whole hours, so that saving work does not cost a write to D1 each time.
		ActiveAt: s.Watch.SeenAt - s.Watch.SeenAt%calendar.Time(calendar.Hour),
	}
	for id, indicator := range s.Model.Indicators {
		summary.Levels[id] = indicator.Level
	}
	if s.Hold.Reason != HaveWithdrawn {
		summary.Need, summary.Concerns = s.need()
	}
	return summary
}

// need adds up the reasons for a mentor to look in. One who is stuck or has asked outranks any who has not.
func (s *State) need() (need int, concerns []string) {
	hasTicket := func(kinds ...record.TicketKind) bool {
		return slices.ContainsFunc(s.Tickets, func(k record.Ticket) bool { return slices.Contains(kinds, k.Kind) })
	}
	add := func(concern string, points int, applies bool) {
		if applies {
			need, concerns = need+points, append(concerns, concern)
		}
	}
	failing := false
	for _, task := range s.Progress.Tasks {
		failing = failing || !task.Passed() && task.Failures > 1
	}
	add("stuck", 34, hasTicket(record.StuckTicket))
	add("question", 33, hasTicket(record.SupportTicket))
	add("marking", 10, hasTicket(record.GradingTicket, record.AppealTicket, record.AuthorshipTicket))
	add("nudged", 3*s.Watch.Rung.Height(), s.Watch.Rung != "")
	add("failing", 6, failing)
	add("misconception", 4, slices.ContainsFunc(s.Misconceptions.Listed(), func(id string) bool { return s.Misconceptions[id].Active() }))
	return min(need, record.NeedMax), concerns
}
