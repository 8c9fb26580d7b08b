package support

import (
	"slices"
	"strings"

	"stepwell/domain/attempt"
	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/fault"
	"stepwell/domain/record"
	"stepwell/domain/wording"
)

// Limits on a question, and on what comes with it.
const (
	QuestionsPerHourMax = 30
	// DialogueMessagesMax is how many earlier messages a question is read with.
	DialogueMessagesMax = 6

	turnRunesMax = 1500
	taskRunesMax = 4000
)

// Asked holds when a learner asked their questions of the last hour.
type Asked []calendar.Time

// Add notes a question to someone, or refuses it if they have had too many.
func (a *Asked) Add(now calendar.Time, whom string, perHourMax int) error {
	longAgo := func(at calendar.Time) bool { return now.Since(at) >= calendar.Hour }
	recent := slices.DeleteFunc(slices.Clone(*a), longAgo)
	if len(recent) >= perHourMax {
		wait := recent[0].Add(calendar.Hour).Since(now)
		refusal := fault.New(fault.TooFast, "rate_limited", "%s takes %d questions an hour", whom, perHourMax)
		refusal.RetryAfter = int(wait/calendar.Second) + 1
		return refusal
	}
	recent = append(recent, now)
	*a = recent
	return nil
}

// Key is the key of the effect that answers the question in an event, whether support or the tutor has it.
func Key(eventID string) string { return "support/" + eventID }

// Effect returns the effect that answers a question. It has no patience, since the learner is waiting.
func Effect(request *record.Support) record.Effect {
	return record.Effect{Key: Key(request.EventID), Support: request}
}

// Dialogue returns what was said in a learner's support and mentor messages, turn by turn.
func Dialogue(messages []record.Message) []record.Turn {
	var turns []record.Turn
	add := func(from, text string, at calendar.Time) {
		turns = append(turns, record.Turn{From: from, Text: wording.Shorten(text, turnRunesMax), At: at})
	}
	for _, m := range messages {
		if m.Question != "" {
			add("learner", m.Question, m.At)
		}
		if m.From != "" {
			add("mentor", m.Text, m.At)
		} else {
			add("agent", m.Text, m.At)
		}
	}
	return turns
}

// DescribeTask returns a task as the learner sees it, and so with no key.
func DescribeTask(paper attempt.Paper, voice wording.Voice) string {
	parts := []course.Text{paper.Task.Title, paper.Task.Objective, paper.Task.Body}
	for _, criterion := range paper.Task.Rubric {
		parts = append(parts, criterion.Text)
	}
	for _, q := range paper.Questions {
		parts = append(parts, q.Prompt)
	}
	return wording.Shorten(strings.Join(voice.ReadAll(parts), "\n"), taskRunesMax)
}
