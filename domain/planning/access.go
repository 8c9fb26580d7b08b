package planning

import (
	"slices"
	"strings"

	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/fault"
)

// Barrier returns why a new attempt at a task cannot open now, or nil.
func (p *Progress) Barrier(c *course.Course, task *course.Task, now calendar.Time) *fault.Error {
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
		return fault.New(fault.Conflict, "attempts_used",
			"the attempts at %q are used up; they renew after its lesson, a mentor's reply, or at %s", task.ID, renewal)
	}
	return nil
}

// locks returns the tasks that must be passed before this one.
func (p *Progress) locks(task *course.Task) []string {
	return slices.DeleteFunc(slices.Clone(task.Requires), p.Passed)
}

func (p *Progress) isLocked(task *course.Task) bool { return len(p.locks(task)) > 0 }

// attemptsRenewAt returns when a task's used-up attempts come back, or zero if some are left.
func (t Task) attemptsRenewAt(policy course.Policy, now calendar.Time) calendar.Time {
	if renewal := t.At.Add(policy.FreshAfter); t.Used >= policy.MaxAttempts && renewal > now {
		return renewal
	}
	return 0
}

func (t Task) recentlyGiven(policy course.Policy, now calendar.Time) []calendar.Time {
	longAgo := func(at calendar.Time) bool { return at.Add(policy.FreshAfter) <= now }
	return slices.DeleteFunc(slices.Clone(t.Given), longAgo)
}

// blockedUntil returns when policy lets the task be assigned again, or zero if it does now.
func (t Task) blockedUntil(policy course.Policy, now calendar.Time) calendar.Time {
	until := t.attemptsRenewAt(policy, now)
	if given := t.recentlyGiven(policy, now); len(given) >= policy.MaxRepeats {
		until = max(until, given[len(given)-policy.MaxRepeats].Add(policy.FreshAfter))
	}
	return until
}

// RenewAll gives back every attempt and repeat, as a mentor's reply does.
func (p *Progress) RenewAll() {
	p.renew(func(string) bool { return true })
	p.Unstall()
}

// RenewAfter gives back the attempts and repeats of the tasks that a passed lesson or remedy
// prepares for: those on its indicators, or on indicators that require them.
func (p *Progress) RenewAfter(passed *course.Task, c *course.Course) {
	if !teaches(passed) {
		return
	}
	taught := func(indicator string) bool { return slices.Contains(passed.Indicators, indicator) }
	helped := func(id string) bool {
		indicator := c.Indicator(id)
		return taught(id) || indicator != nil && slices.ContainsFunc(indicator.Requires, taught)
	}
	p.renew(func(id string) bool {
		if task := c.Task(id); task != nil {
			return id != passed.ID && !teaches(task) && slices.ContainsFunc(task.Indicators, helped)
		}
		return course.IsMadeUp(id) && helped(course.SubjectOf(id))
	})
}

// teaches reports whether finishing a task prepares a learner to try others again.
func teaches(task *course.Task) bool { return task.Type == course.Lesson || len(task.Remedies) > 0 }

func (p *Progress) renew(applies func(taskID string) bool) {
	for id, task := range p.Tasks {
		if applies(id) {
			task.Used = 0
			task.Given = nil
			p.Tasks[id] = task
		}
	}
}
