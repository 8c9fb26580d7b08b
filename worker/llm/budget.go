package llm

import (
	"context"
	"log/slog"
	"time"

	"stepwell/domain/calendar"
	"stepwell/domain/cohort"
	"stepwell/domain/record"
	"stepwell/worker/effect"
)

// Meter holds the daily budgets.
type Meter interface {
	ReserveCall(ctx context.Context, m cohort.Member, day string, budget record.Budget) (bool, error)
	AddUsage(ctx context.Context, m cohort.Member, u cohort.Usage) error
}

// optionalShare returns the half of a budget that optional calls may use. The rest is left for support and marking.
func optionalShare(b record.Budget) record.Budget {
	return record.Budget{PerLearner: b.PerLearner / 2, PerCourse: b.PerCourse / 2}
}

// supportShare returns the three quarters of a budget that support may use. The rest is for marking alone.
func supportShare(b record.Budget) record.Budget {
	return record.Budget{PerLearner: b.PerLearner - b.PerLearner/4, PerCourse: b.PerCourse - b.PerCourse/4}
}

// callWithinBudget reserves a call in today's budgets, makes it, and records what it cost.
func (c *Client) callWithinBudget(ctx context.Context, q question, talk conversation) (completion, error) {
	now := c.Now()
	timeout := calendar.Earliest(q.deadline, now.Add(c.Settings.Timeout)).Since(now)
	if timeout < calendar.Second {
		return completion{}, &effect.PassingError{Reason: "there was no time left for the LLM"}
	}
	day := now.Std().Format(time.DateOnly)
	reserved, err := c.Meter.ReserveCall(ctx, q.member, day, q.budget)
	if err != nil {
		return completion{}, err
	}
	if !reserved {
		untilMidnight := calendar.Day - calendar.Duration(now)%calendar.Day
		return completion{}, lastingError{&effect.PassingError{Reason: "today's LLM budget is spent", After: untilMidnight}}
	}
	answer, err := c.call(ctx, talk, timeout)
	answer.usage.Day = day
	// The answer is paid for, so it is kept even if its cost cannot be recorded.
	if err := c.Meter.AddUsage(ctx, q.member, answer.usage); err != nil {
		slog.Warn("LLM usage was not recorded", "course", q.member.Course, "error", err)
	}
	return answer, err
}
