package store

import (
	"encoding/json"
	"fmt"
	"slices"

	"stepwell/domain/calendar"
)

// learnerTables hold all that an object knows of its learner.
var learnerTables = []string{"enrolments", "journal", "evaluations", "files", "timers", "outbox", "drafts"}

// Erasure is what an object keeps of having been erased.
type Erasure struct {
	// Learner is kept only until D1 is purged too.
	Learner string        `json:"learner,omitempty"`
	At      calendar.Time `json:"at,omitempty"`
	// Incarnations are random, and are kept so that an enrolment which was on its way cannot bring one back.
	Incarnations []string `json:"incarnations,omitempty"`
}

// UnderWay reports whether the object is wiped and D1 has yet to be purged.
func (e Erasure) UnderWay() bool { return e.Learner != "" }

// Happened reports whether the object has ever been erased, in any course.
func (e Erasure) Happened() bool { return e.At > 0 || len(e.Incarnations) > 0 }

// Erasures takes the object through an erasure, from its wipe to the purge of D1.
type Erasures struct{ store *Store }

// Erasures returns what the object keeps of its erasures.
func (s *Store) Erasures() Erasures { return Erasures{s} }

// Last reads the object's last erasure afresh. It is zero if there has been none.
func (es Erasures) Last() (e Erasure, err error) {
	rows, err := es.store.query(`SELECT erasure FROM learner WHERE erasure IS NOT NULL`)
	if err != nil || len(rows) == 0 {
		return e, err
	}
	if err := json.Unmarshal([]byte(rows[0][0]), &e); err != nil {
		return e, fmt.Errorf("stored erasure: %w", err)
	}
	return e, nil
}

// wipe empties some of the learner's tables. It notes how far their model had come, for the sake of a later restore.
func (s *Store) wipe(tables []string) error {
	err := s.exec(`
		UPDATE learner SET branch = '{}',
			version_reached = max(version_reached, (SELECT coalesce(max(state ->> 'modelVersion'), 0) FROM enrolments))`)
	if err != nil {
		return err
	}
	for _, table := range tables {
		if err := s.exec(`DELETE FROM ` + table); err != nil {
			return err
		}
	}
	return nil
}

// amend changes the erasure and books its next purge, in one transaction. If due is zero, none is booked.
func (es Erasures) amend(due calendar.Time, change func(*Erasure) error) error {
	return es.store.db.Transact(func() error {
		e, err := es.Last()
		if err != nil {
			return err
		}
		if err := change(&e); err != nil {
			return err
		}
		// What the last restore brought is gone, so the same backup would be a new one.
		err = es.store.exec(`UPDATE learner SET erasure = ?, purge_due = nullif(?, 0), last_restore = NULL`, jsonText(e), int64(due))
		if err != nil {
			return err
		}
		return es.store.Arm()
	})
}

// Begin wipes the learner, work in flight included, and books the purge of D1 in case the first try is lost.
func (es Erasures) Begin(learner string, now, purgeDue calendar.Time) error {
	if err := es.store.create(); err != nil {
		return err
	}
	return es.amend(purgeDue, func(e *Erasure) error {
		e.Learner = learner
		// The time tells one erasure from the next, so no two may have the same.
		e.At = max(now, e.At+1)
		return es.store.wipe(append(slices.Clone(learnerTables), "strays", "parts"))
	})
}

// BookPurge sets when the purge is tried next, and bars these incarnations for good.
func (es Erasures) BookPurge(due calendar.Time, incarnations ...string) error {
	return es.amend(due, func(e *Erasure) error {
		e.Incarnations = append(e.Incarnations, incarnations...)
		slices.Sort(e.Incarnations)
		e.Incarnations = slices.Compact(e.Incarnations)
		return nil
	})
}

// End notes that D1 has been purged.
func (es Erasures) End() error {
	return es.amend(0, func(e *Erasure) error {
		e.Learner = ""
		return nil
	})
}

// Erase deletes all that the object holds of this enrolment, work in flight included, and bars
// its incarnation. The learner's other enrolments stay. It is not for an object that is being erased whole.
func (e *Enrolment) Erase() error {
	first, last := e.key(0), e.lastKey()
	deletions := []struct {
		statement string
		args      []any
	}{
		// A file's name starts with the quoted id of its course, or else holds the id of its evaluation.
		{`DELETE FROM files WHERE instr(name, ?) = 1`, []any{courseFile(e.Course, "")}},
		{`DELETE FROM files WHERE EXISTS (
			SELECT 1 FROM evaluations WHERE key BETWEEN ? AND ? AND instr(name, body ->> 'id'))`, []any{first, last}},
		{`DELETE FROM evaluations WHERE key BETWEEN ? AND ?`, []any{first, last}},
		{`DELETE FROM journal WHERE key BETWEEN ? AND ?`, []any{first, last}},
		{`DELETE FROM timers WHERE course = ?`, []any{e.Course}},
		{`DELETE FROM outbox WHERE course = ?`, []any{e.Course}},
		{`DELETE FROM strays WHERE course = ?`, []any{e.Course}},
		{`DELETE FROM drafts WHERE course = ?`, []any{e.Course}},
		{`DELETE FROM parts`, nil},
		{`DELETE FROM enrolments WHERE course = ?`, []any{e.Course}},
	}
	return e.Store.Erasures().amend(0, func(erasure *Erasure) error {
		erasure.Incarnations = append(erasure.Incarnations, e.State.Incarnation)
		for _, deletion := range deletions {
			if err := e.Store.exec(deletion.statement, deletion.args...); err != nil {
				return err
			}
		}
		return nil
	})
}
