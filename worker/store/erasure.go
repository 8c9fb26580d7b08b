package store

import (
	"encoding/json"
	"fmt"
	"slices"

	"stepwell/domain/calendar"
)

// learnerTables hold all that an object knows of its learner.
var learnerTables = []string{"enrolments", "journal", "evaluations", "files", "timers", "outbox"}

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

// Erasure reads the object's last erasure afresh. It is zero if there has been none.
func (s *Store) Erasure() (e Erasure, err error) {
	rows, err := s.query(`SELECT erasure FROM learner WHERE erasure IS NOT NULL`)
	if err != nil || len(rows) == 0 {
		return e, err
	}
	if err := json.Unmarshal([]byte(rows[0][0]), &e); err != nil {
		return e, fmt.Errorf("stored erasure: %w", err)
	}
	return e, nil
}

func (s *Store) wipe() error {
	for _, table := range learnerTables {
		if err := s.exec(`DELETE FROM ` + table); err != nil {
			return err
		}
	}
	return nil
}

// amendErasure changes the erasure and books its next purge, in one transaction. If due is zero, none is booked.
func (s *Store) amendErasure(due calendar.Time, change func(*Erasure) error) error {
	return s.db.Transact(func() error {
		e, err := s.Erasure()
		if err != nil {
			return err
		}
		if err := change(&e); err != nil {
			return err
		}
		if err := s.exec(`UPDATE learner SET erasure = ?, purge_due = nullif(?, 0)`, jsonText(e), int64(due)); err != nil {
			return err
		}
		return s.Arm()
	})
}

// Erase wipes the learner, work in flight included, and books the purge of D1 in case the first try is lost.
func (s *Store) Erase(learner string, now, purgeDue calendar.Time) error {
	if err := s.create(); err != nil {
		return err
	}
	return s.amendErasure(purgeDue, func(e *Erasure) error {
		e.Learner = learner
		// The time tells one erasure from the next, so no two may have the same.
		e.At = max(now, e.At+1)
		return s.wipe()
	})
}

// BookPurge sets when the purge is tried next, and bars these incarnations for good.
func (s *Store) BookPurge(due calendar.Time, incarnations ...string) error {
	return s.amendErasure(due, func(e *Erasure) error {
		e.Incarnations = append(e.Incarnations, incarnations...)
		slices.Sort(e.Incarnations)
		e.Incarnations = slices.Compact(e.Incarnations)
		return nil
	})
}

// Purged ends an erasure.
func (s *Store) Purged() error {
	return s.amendErasure(0, func(e *Erasure) error {
		e.Learner = ""
		return nil
	})
}

// mentionColumns are those in which another learner may be named.
var mentionColumns = []struct{ table, column string }{
	{"enrolments", "state"},
	{"journal", "tickets"},
	{"journal", "input"},
	{"evaluations", "body"},
	{"outbox", "effect"},
}

// Redact replaces stored text wherever another learner may be named.
func (s *Store) Redact(replacements map[string]string, now calendar.Time) error {
	return s.db.Transact(func() error {
		for _, place := range mentionColumns {
			statement := fmt.Sprintf(`UPDATE %s SET %s = replace(%[2]s, ?1, ?2) WHERE instr(%[2]s, ?1)`, place.table, place.column)
			for old, replacement := range replacements {
				if err := s.exec(statement, old, replacement); err != nil {
					return err
				}
			}
		}
		// An inspection that is running could name the learner again. With a new seq it is another job,
		// so the result of the running try is dropped and a new try starts.
		if err := s.exec(`UPDATE outbox SET seq = seq + 1, due = ?, tries = 0 WHERE key LIKE 'inspect/%'`, int64(now)); err != nil {
			return err
		}
		return s.Arm()
	})
}
