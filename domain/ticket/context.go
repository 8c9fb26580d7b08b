package ticket

import (
	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/record"
	"stepwell/domain/wording"
)

// listedMax keeps a ticket's context short enough to take in at a glance.
const listedMax = 10

// Standing is how a learner stands when a mentor is called.
type Standing struct {
	// Failures and LastEvaluationID are of the ticket's task.
	Failures         int
	LastEvaluationID string
	Gaps             []record.Gap
	// Misconceptions holds the ids of those that are suspected or confirmed.
	Misconceptions []string
	LastActiveAt   calendar.Time
	Locale         course.Locale
	TimeZone       calendar.Zone
	// Dialogue is given if the ticket is about a question.
	Dialogue []record.Turn
}

// WithContext returns a ticket with what a mentor needs in order to act without hunting.
func WithContext(t record.Ticket, c *course.Course, standing Standing) record.Ticket {
	staff := wording.ForStaff(c)
	t.Context = &record.TicketContext{
		Failures:         standing.Failures,
		LastEvaluationID: standing.LastEvaluationID,
		Gaps:             standing.Gaps[:min(len(standing.Gaps), listedMax)],
		LastActiveAt:     standing.LastActiveAt,
		Locale:           standing.Locale,
		TimeZone:         standing.TimeZone,
		Dialogue:         standing.Dialogue,
	}
	if task := c.Task(t.TaskID); task != nil {
		t.Context.TaskTitle = staff.Name(task.Title)
	}
	for _, id := range standing.Misconceptions {
		if m := c.Misconception(id); m != nil && len(t.Context.Misconceptions) < listedMax {
			t.Context.Misconceptions = append(t.Context.Misconceptions, staff.Name(m.Title))
		}
	}
	return t
}
