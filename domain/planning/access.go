package planning

import (
	"slices"
	"strings"

	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/fault"
)

// barrier returns why a new attempt at a task cannot open now, or nil.
func (p *Progress) barrier(c *course.Course, task *course.Task, now calendar.Time) *fault.Error {
	past := p.Tasks[task.ID]
	if task.ID == c.Diagnostic && past.Submitted > 0 {
		return fault.New(fault.Conflict, "diagnostic_taken", "the diagnostic is taken only once")
	}
	if past.Pending {
		return fault.New(fault.Conflict, "grade_pending", "the last attempt at %q is still being marked", task.ID)
	}
	if locks := p.locks(task); len(locks) > 0 {
		return fault.New(fault.Conflict, "task_locked", "%q opens once these are passed: %s", task.ID, strings.Join(locks, ", "))
	}
	if renewal := past.attemptsRenewAt(c.Policy, now); renewal > 0 {
		ways := "a mentor's reply"
		if past.lessonRenews(c.Policy, now) {
			ways = "its lesson, " + ways + ","
		}
		return fault.New(fault.Conflict, "attempts_used",
			"the attempts at %q are used up; they renew after %s or at %s", task.ID, ways, renewal)
	}
	return nil
}

// locks returns the tasks that must be passed before this one.
func (p *Progress) locks(task *course.Task) []string {
	return slices.DeleteFunc(slices.Clone(task.Requires), p.Passed)
}

func (p *Progress) isLocked(task *course.Task) bool {
	return slices.ContainsFunc(task.Requires, func(id string) bool { return !p.Passed(id) })
}

// attemptsRenewAt returns when a task's used-up attempts come back, or zero if some are left.
func (t Task) attemptsRenewAt(policy course.Policy, now calendar.Time) calendar.Time {
	if renewal := t.At.Add(policy.FreshAfter); t.Used >= policy.MaxAttempts && renewal > now {
		return renewal
	}
	return 0
}

// recent returns the times that lie within freshAfter.
func recent(times []calendar.Time, policy course.Policy, now calendar.Time) []calendar.Time {
	longAgo := func(at calendar.Time) bool { return at.Add(policy.FreshAfter) <= now }
	return slices.DeleteFunc(slices.Clone(times), longAgo)
}

// noteGiven counts an assignment. A learner may start a task as often as they like, so only as many
// are kept as maxRepeats can ask about, and one more in case the last is refunded.
func (t *Task) noteGiven(policy course.Policy, now calendar.Time) {
	given := recent(t.Given, policy, now)
	t.Given = given[max(0, len(given)-policy.MaxRepeats):]
	t.Given = append(t.Given, now)
}

// blockedUntil returns when policy lets the task be assigned again, or zero if it does now.
func (t Task) blockedUntil(policy course.Policy, now calendar.Time) calendar.Time {
	until := t.attemptsRenewAt(policy, now)
	if given := recent(t.Given, policy, now); len(given) >= policy.MaxRepeats {
		until = max(until, given[len(given)-policy.MaxRepeats].Add(policy.FreshAfter))
	}
	return until
}
