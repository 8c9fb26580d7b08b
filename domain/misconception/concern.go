package misconception

import (
	"maps"
	"slices"
	"strings"

	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/record"
)

// Concern is a misconception that calls for a remedy, or else for Probes questions.
type Concern struct {
	// Misconception is empty for an unnamed one.
	Misconception string
	Indicator     string
	Probes        int
	// Since is when it came to be suspected.
	Since calendar.Time
	// Slip says that there is just one sign. It is followed up only with a question that is hard to get wrong by chance.
	Slip bool
}

// IndicatorOf returns the indicator of a named or unnamed misconception, or "" if the course no longer has it.
func IndicatorOf(c *course.Course, id string) string {
	if m := c.Misconception(id); m != nil {
		return m.Indicator
	}
	if indicator, isUnnamed := strings.CutPrefix(id, unnamedPrefix); isUnnamed && c.Indicator(indicator) != nil {
		return indicator
	}
	return ""
}

func concernOver(c *course.Course, id string) Concern {
	concern := Concern{Indicator: IndicatorOf(c, id)}
	if c.Misconception(id) != nil {
		concern.Misconception = id
	}
	return concern
}

// Concerns returns what planning has to do about the cases. A slip is followed up at once or not at
// all, so it counts only in the input that showed it, whose number is seq.
func (cs Cases) Concerns(c *course.Course, seq int, now calendar.Time) []Concern {
	var concerns []Concern
	for _, id := range slices.Sorted(maps.Keys(cs)) {
		state := cs[id]
		concern := concernOver(c, id)
		switch {
		case concern.Indicator == "":
			// The case lies dormant, until a later version brings the misconception back.
			continue
		case concern.Misconception != "" && state.slipped() && record.SeqOf(state.Pending[0].Evidence) == seq:
			concern.Probes = 1
			concern.Slip = true
		case state.Status == record.Suspected:
			concern.Probes = 1
			concern.Since = state.Since
		case !state.Active():
			continue
		case state.remediedBy(now):
			concern.Probes = rightsToResolve - len(state.Pending)
		}
		concerns = append(concerns, concern)
	}
	return concerns
}

// Remedies returns the tasks that remedy the misconception.
func (concern Concern) Remedies(c *course.Course) []*course.Task {
	var remedies []*course.Task
	for _, task := range c.TasksOn(concern.Indicator) {
		if task.ID != c.Diagnostic && concern.isRemediedBy(task) {
			remedies = append(remedies, task)
		}
	}
	return remedies
}

// isRemediedBy lets any lesson on its indicator serve an unnamed misconception.
func (concern Concern) isRemediedBy(task *course.Task) bool {
	if concern.Misconception == "" {
		return task.Type == course.Lesson && slices.Contains(task.Indicators, concern.Indicator)
	}
	return slices.Contains(task.Remedies, concern.Misconception)
}

// Passed notes that the learner passed a task, which may be the remedy for some of their cases.
func (cs Cases) Passed(task *course.Task, c *course.Course, now calendar.Time) {
	for id := range cs {
		if concernOver(c, id).isRemediedBy(task) {
			cs.noteRemedy(id, now)
		}
	}
}

// Explained lets the explanation in the feedback serve as the remedy, where the course has no task that does.
func (cs Cases) Explained(c *course.Course, now calendar.Time) {
	for id, state := range cs {
		if state.Active() && len(concernOver(c, id).Remedies(c)) == 0 {
			cs.noteRemedy(id, now)
		}
	}
}

// noteRemedy counts a remedy only for an active misconception, and only once after each sign.
func (cs Cases) noteRemedy(id string, now calendar.Time) {
	state := cs[id]
	if !state.Active() || state.remediedBy(now) {
		return
	}
	kept := state.Remedies[max(0, len(state.Remedies)-remediesKept+1):]
	state.Remedies = append(slices.Clone(kept), now)
	cs[id] = state
}
