package app_test

import (
	"fmt"
	"slices"
	"strings"

	"stepwell/worker/store"
)

// promise is what must hold once the faults are over.
type promise string

const (
	nothingLost     promise = "no acknowledged event is lost"
	nothingTwice    promise = "nothing is counted twice"
	d1Converges     promise = "D1 comes to match the objects"
	gradesEnd       promise = "every pending grade ends or reaches a mentor"
	timersFire      promise = "nothing that is due is left waiting"
	oneKeyAMail     promise = "no message is mailed under two keys"
	mailArrives     promise = "every unread reply is mailed, or counted as lost"
	gradeArrives    promise = "a platform comes to have the newest grade"
	programsFair    promise = "no fault of the sandbox changes a program's mark"
	resultsReported promise = "a record store comes to have each result once"
)

type breach struct {
	promise promise
	detail  string
}

func (s *simulation) breach(p promise, format string, args ...any) {
	s.breaches = append(s.breaches, breach{p, fmt.Sprintf(format, args...)})
}

// rows reads an object behind the Worker's back. One with no tables has no rows.
func (s *simulation) rows(name, statement string) []store.Row {
	rows, err := s.object(name).Query(statement)
	if err != nil && len(s.rows(name, `SELECT 1 FROM sqlite_master`)) > 0 {
		s.t.Fatalf("%s: %v", statement, err)
	}
	return rows
}

func (s *simulation) wasParked(name, kindOfJob string) bool {
	return len(s.rows(name, `SELECT 1 FROM journal WHERE input ->> '$.parked.what' = 'a job to `+kindOfJob+`'`)) > 0
}

func (s *simulation) check() {
	s.checkMailKeys()
	s.checkColumns()
	for _, name := range s.learners {
		if len(s.rows(name, `SELECT 1 FROM enrolments`)) == 0 {
			continue
		}
		s.checkEvents(name)
		s.checkCopy(name)
		s.checkGrades(name)
		s.checkPrograms(name)
		s.checkDraft(name)
		s.checkMailed(name)
		s.checkReported(name)
		due := s.rows(name, `SELECT min(due) FROM (SELECT due FROM timers UNION SELECT due FROM outbox)`)[0].Time(0)
		if alarm := s.object(name).alarm; due != 0 && (alarm == 0 || alarm > due || due <= s.now) {
			s.breach(timersFire, "at %d, %s has work due at %d and an alarm at %d", s.now, name, due, alarm)
		}
	}
	const query = `SELECT kind, subject, count, round(total, 3) + 0 FROM tallies WHERE count > 0 ORDER BY 1, 2`
	const recount = `
		SELECT kind, subject, count(*), round(total(value), 3) + 0 FROM (
			SELECT kind, subject, value FROM facts
			UNION ALL SELECT 'question', key, CAST(value AS REAL) FROM first_answers, json_each(entries)
		) GROUP BY 1, 2 ORDER BY 1, 2`
	s.d1(`UPDATE intake SET changes = ''`)
	if tallies, sums := s.d1(query), s.d1(recount); tallies != sums {
		s.breach(nothingTwice, "the tallies are %s for the facts %s", tallies, sums)
	}
}

func (s *simulation) checkEvents(name string) {
	stored := s.rows(name, `SELECT event_id FROM journal`)
	for _, e := range s.sent {
		if e.learner != name || e.receipt == "" || e.isSave() {
			continue
		}
		if !slices.ContainsFunc(stored, func(r store.Row) bool { return r[0] == e.id }) {
			s.breach(nothingLost, "the journal of %s lacks %s", name, e.id)
		}
	}
	if counts := s.rows(name, `SELECT seq, (SELECT count(*) FROM journal) FROM enrolments`)[0]; counts[0] != counts[1] {
		s.breach(nothingLost, "the state of %s has taken %s inputs, and the journal holds %s", name, counts[0], counts[1])
	}
	if twice := s.rows(name, `SELECT event_id FROM journal WHERE event_id NOTNULL GROUP BY 1 HAVING count(*) > 1`); len(twice) > 0 {
		s.breach(nothingTwice, "the journal of %s repeats %v", name, twice)
	}
	twice := s.rows(name, `
		SELECT value ->> 'eventId', value ->> 'questionId', value ->> 'indicator' FROM journal, json_each(evidence)
		WHERE value ->> 'supersedes' IS NULL GROUP BY 1, 2, 3 HAVING count(*) > 1`)
	if len(twice) > 0 {
		s.breach(nothingTwice, "%s has evidence twice for %v", name, twice)
	}
}

// lastInJournal selects columns of the last record in one of the journal's lists, for each value of the first.
func lastInJournal(list, identity, value string) string {
	return fmt.Sprintf(`
		SELECT identity, latest FROM (
			SELECT %s AS identity, %s AS latest, max(journal.key * 10000 + item.key) FROM journal, json_each(%s) AS item GROUP BY 1)
		ORDER BY 1`, identity, value, list)
}

func (s *simulation) checkCopy(name string) {
	const (
		pieceName = `CAST(round(1000 * unixepoch(value ->> 'at', 'subsec')) AS INTEGER) || (value ->> 'questionId') || (value ->> 'indicator')`
		pieceMark = `iif(value ->> 'kind' = 'skipped', 2, value ->> 'supports')`
	)
	theirs := fmt.Sprintf(` WHERE learner = (SELECT number FROM learners WHERE id = '%s') ORDER BY 1`, name)
	for _, c := range []struct{ truth, copied string }{
		{`SELECT summary FROM enrolments`, `SELECT summary FROM learners WHERE id = '` + name + `'`},
		{
			`SELECT * FROM (` + lastInJournal("evidence", pieceName, pieceMark) + `) WHERE identity NOTNULL`,
			`SELECT at || question.key || mark.key, mark.value FROM evidence, json_each(marks) question, json_each(question.value) mark` + theirs,
		},
		{lastInJournal("tickets", `value ->> 'id'`, `value ->> 'status'`), `SELECT id, status FROM tickets` + theirs},
		{
			lastInJournal("facts", `concat(value ->> 'kind', value ->> 'subject', value ->> 'key')`, `round(value ->> 'value', 3)`),
			`SELECT name, round(value, 3) FROM (
				SELECT learner, concat(kind, subject, key) AS name, value FROM facts
				UNION ALL SELECT learner, 'question' || key, CAST(value AS REAL) FROM first_answers, json_each(entries))` + theirs,
		},
	} {
		if truth, copied := fmt.Sprint(s.rows(name, c.truth)), s.d1(c.copied); truth != copied {
			s.breach(d1Converges, "%s gives %s, and the object has %s", c.copied, copied, truth)
		}
	}
}

func (s *simulation) checkGrades(name string) {
	withMentors := s.d1(`SELECT body ->> 'evaluationId' FROM tickets WHERE kind = 'grading' AND status = 'open'`)
	for _, row := range s.rows(name, `SELECT body ->> 'id', body ->> 'taskId' FROM evaluations WHERE body ->> 'taskId' != 'comparing'`) {
		switch evaluation := s.admin("GET", coursePath+"/learners/"+name+"/evaluations/"+row[0], nil); {
		case evaluation.Get("status").Str == "graded":
			s.met["work graded: "+row[1]]++
		case strings.Contains(withMentors, "["+row[0]+"]"):
			s.met["work left with a mentor: "+row[1]]++
		default:
			s.breach(gradesEnd, "%s of %s is pending with no ticket", row[0], name)
		}
	}
}
