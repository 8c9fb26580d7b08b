package mastery

import (
	"maps"

	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/record"
)

// sourceKey returns a key of Model.Given or Model.Helped. No id holds a tab, so two cannot collide.
func sourceKey(sort, id, indicator string) string { return sort + "\t" + id + "\t" + indicator }

// helpKey treats a family as one question, since a hint for one member helps with the others.
func helpKey(q *course.Metadata) string {
	if q.Family != "" {
		return sourceKey("family", q.Family, "")
	}
	return sourceKey("question", q.ID, "")
}

// LastSeen returns when a question was last answered, or zero.
func (m *Model) LastSeen(question string) calendar.Time { return m.Seen[question] }

// Novel reports whether the learner cannot know a question's key by heart: they have not met it,
// or it is a template that has new keys left.
func (m *Model) Novel(q *course.Metadata) bool {
	return m.Seen[q.ID] == 0 || hasOwnKeys(q) && m.Variants[q.ID] < q.Variants && !m.Spent(q)
}

// FreshAt returns from when an answer to a question is independent evidence on an indicator.
func (m *Model) FreshAt(q *course.Metadata, indicator string, freshAfter calendar.Duration) calendar.Time {
	last := m.Seen[q.ID]
	if q.Family != "" {
		last = max(last, m.Given[sourceKey("family", q.Family, indicator)])
	}
	if len(m.Helped) > 0 {
		last = max(last, m.Helped[helpKey(q)])
	}
	return after(last, freshAfter)
}

// after returns when a wait is over, or zero if it never began.
func after(last calendar.Time, wait calendar.Duration) calendar.Time {
	if last == 0 {
		return 0
	}
	return last.Add(wait)
}

// ClaimAnswer notes that a question was answered with these values, and returns the standing of its evidence.
func (m *Model) ClaimAnswer(q *course.Metadata, values course.Values, now calendar.Time, freshAfter calendar.Duration) []record.Claim {
	solved := m.Spent(q) || m.HasSolution(q, values)
	claims := make([]record.Claim, len(q.Indicators))
	for i, indicator := range q.Indicators {
		claims[i] = record.Claim{
			Indicator:   indicator,
			QuestionID:  q.ID,
			Independent: !solved && m.FreshAt(q, indicator, freshAfter) <= now,
			Novel:       !solved && m.Novel(q),
			Source:      m.sourceOf(q),
			Helped:      solved || after(m.Helped[helpKey(q)], freshAfter) > now,
		}
		if q.Family != "" {
			m.Given[sourceKey("family", q.Family, indicator)] = now
		}
	}
	m.Seen[q.ID] = now
	if q.Variants > 0 {
		m.Variants[q.ID]++
	}
	return claims
}

// ClaimProject returns the standing of a project's first piece on an indicator.
// A revision takes over the independence of the piece that it supersedes.
func (m *Model) ClaimProject(task, indicator string, now calendar.Time, freshAfter calendar.Duration) record.Claim {
	helped := after(m.Helped[sourceKey("project", task, "")], freshAfter) > now
	return record.Claim{Indicator: indicator, Independent: !helped, Novel: true, Source: "project:" + task, Helped: helped}
}

// ClaimObservation notes that a mentor spoke of an indicator, and reports whether that is independent.
func (m *Model) ClaimObservation(mentor, indicator string, now calendar.Time, freshAfter calendar.Duration) bool {
	key := sourceKey("mentor", mentor, indicator)
	independent := after(m.Given[key], freshAfter) <= now
	m.Given[key] = now
	return independent
}

// Help is what a hint or an example that was shown helps with.
type Help struct {
	Questions []*course.Question
	// Project is the id of a project, or "".
	Project string
}

// NoteHelp makes the next evidence from whatever was helped dependent.
func (m *Model) NoteHelp(help Help, now calendar.Time) {
	for _, q := range help.Questions {
		m.Helped[helpKey(&q.Metadata)] = now
	}
	if help.Project != "" {
		m.Helped[sourceKey("project", help.Project, "")] = now
	}
}

// Forget drops what is too old to make anything dependent.
func (m *Model) Forget(now calendar.Time, freshAfter calendar.Duration) {
	stale := func(_ string, at calendar.Time) bool { return at.Add(freshAfter) <= now }
	maps.DeleteFunc(m.Given, stale)
	maps.DeleteFunc(m.Helped, stale)
}
