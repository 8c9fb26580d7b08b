package planning

import (
	"slices"
	"strings"

	"stepwell/domain/calendar"
	"stepwell/domain/course"
)

// AttemptsRenewAt returns when a task's used-up attempts come back, or zero if some are left.
func (t Task) AttemptsRenewAt(policy course.Policy, now calendar.Time) calendar.Time {
	if renewal := t.At.Add(policy.FreshAfter); t.Used >= policy.MaxAttempts && renewal > now {
		return renewal
	}
	return 0
}

func (t Task) recentlyGiven(policy course.Policy, now calendar.Time) []calendar.Time {
	return slices.DeleteFunc(slices.Clone(t.Given), func(at calendar.Time) bool { return at.Add(policy.FreshAfter) <= now })
}

// blockedUntil returns when policy lets the task be assigned again, or zero if it does now.
func (t Task) blockedUntil(policy course.Policy, now calendar.Time) calendar.Time {
	until := t.AttemptsRenewAt(policy, now)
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

// RenewAfter gives back the attempts and repeats of the tasks that a remedy prepares for:
// those on its indicators, or on indicators that require them.
func (p *Progress) RenewAfter(remedy *course.Task, c *course.Course) {
	helped := func(id string) bool {
		indicator := c.Indicator(id)
		return slices.Contains(remedy.Indicators, id) || indicator != nil && overlap(indicator.Requires, remedy.Indicators)
	}
	p.renew(func(id string) bool {
		if task := c.Task(id); task != nil {
			return id != remedy.ID && !IsRemedy(task) && slices.ContainsFunc(task.Indicators, helped)
		}
		_, indicator, _ := strings.Cut(id, ":")
		return course.IsMadeUp(id) && helped(indicator)
	})
}

// IsRemedy reports whether finishing a task prepares a learner to try others again.
func IsRemedy(task *course.Task) bool { return task.Type == course.Lesson || len(task.Remedies) > 0 }

func (p *Progress) renew(applies func(id string) bool) {
	for id, task := range p.Tasks {
		if applies(id) {
			task.Used, task.Given = 0, nil
			p.Tasks[id] = task
		}
	}
}

func overlap(a, b []string) bool {
	return slices.ContainsFunc(a, func(id string) bool { return slices.Contains(b, id) })
}
