package mastery

import (
	"maps"

	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/record"
)

// Keys of Model.Given and Model.Helped. No id holds a control character, so they cannot collide.
func sourceKey(sort, id, indicator string) string { return sort + "\t" + id + "\t" + indicator }

func helpKey(card *course.Metadata) string {
	if card.Family != "" {
		return sourceKey("family", card.Family, "")
	}
	return sourceKey("question", card.ID, "")
}

// LastSeen returns when a question was last answered, or zero.
func (m *Model) LastSeen(question string) calendar.Time { return m.Seen[question] }

// Novel reports whether the learner cannot know a question's key by heart: they have not met it,
// or it is a template that has new values left.
func (m *Model) Novel(card *course.Metadata) bool {
	return m.Seen[card.ID] == 0 || m.Variants[card.ID] < card.Variants
}

// FreshAt returns from when an answer to a question is independent evidence on an indicator.
func (m *Model) FreshAt(card *course.Metadata, indicator string, freshAfter calendar.Duration) calendar.Time {
	last := m.Seen[card.ID]
	if card.Family != "" {
		last = max(last, m.Given[sourceKey("family", card.Family, indicator)])
	}
	if len(m.Helped) > 0 {
		last = max(last, m.Helped[helpKey(card)])
	}
	return after(last, freshAfter)
}

func after(last calendar.Time, wait calendar.Duration) calendar.Time {
	if last == 0 {
		return 0
	}
	return last.Add(wait)
}

// ClaimAnswer notes that a question was answered, and returns the standing of its evidence.
func (m *Model) ClaimAnswer(card *course.Metadata, now calendar.Time, freshAfter calendar.Duration) []record.Claim {
	claims := make([]record.Claim, len(card.Indicators))
	for i, indicator := range card.Indicators {
		claims[i] = record.Claim{
			Indicator:   indicator,
			QuestionID:  card.ID,
			Independent: m.FreshAt(card, indicator, freshAfter) <= now,
			Novel:       m.Novel(card),
			Helped:      after(m.Helped[helpKey(card)], freshAfter) > now,
		}
		if card.Family != "" {
			m.Given[sourceKey("family", card.Family, indicator)] = now
		}
	}
	if m.Seen[card.ID] = now; card.Variants > 0 {
		m.Variants[card.ID]++
	}
	return claims
}

// ClaimProject returns the standing of a project's first piece on an indicator.
// A revision takes over the independence of the piece that it supersedes.
func (m *Model) ClaimProject(task, indicator string, now calendar.Time, freshAfter calendar.Duration) record.Claim {
	helped := after(m.Helped[sourceKey("project", task, "")], freshAfter) > now
	return record.Claim{Indicator: indicator, Independent: !helped, Novel: true, Helped: helped}
}

// ClaimObservation notes that a mentor spoke of an indicator, and reports whether that is independent.
func (m *Model) ClaimObservation(mentor, indicator string, now calendar.Time, freshAfter calendar.Duration) bool {
	key := sourceKey("mentor", mentor, indicator)
	independent := after(m.Given[key], freshAfter) <= now
	m.Given[key] = now
	return independent
}

// HelpQuestion notes that a hint or an example for a question was shown.
func (m *Model) HelpQuestion(card *course.Metadata, now calendar.Time) { m.Helped[helpKey(card)] = now }

// HelpProject notes that a hint or an example for a project was shown.
func (m *Model) HelpProject(task string, now calendar.Time) {
	m.Helped[sourceKey("project", task, "")] = now
}

// Forget drops what is too old to make anything dependent.
func (m *Model) Forget(now calendar.Time, freshAfter calendar.Duration) {
	stale := func(_ string, at calendar.Time) bool { return at.Add(freshAfter) <= now }
	maps.DeleteFunc(m.Given, stale)
	maps.DeleteFunc(m.Helped, stale)
}
