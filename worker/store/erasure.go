package store

import (
	"encoding/json"
	"fmt"
	"slices"

	"stepwell/domain/calendar"
	"stepwell/domain/encode"
)

// learnerTables hold all that an object knows of its learner.
var learnerTables = []string{"enrolments", "journal", "evaluations", "files", "timers", "outbox"}

// Erasure is what an object keeps of having been erased.
type Erasure struct {
	// Learner is set until D1 is purged too.
	Learner string        `json:"learner,omitempty"`
	At      calendar.Time `json:"at,omitempty"`
	// Incarnations are random, and are kept so that an enrolment which was on its way cannot bring one back.
	Incarnations []string `json:"incarnations,omitempty"`
}

// Erasure reads the object's last erasure afresh. It is zero if there has been none.
func (s *Store) Erasure() (e Erasure, err error) {
	rows, err := s.query(`SELECT erasure FROM learner WHERE erasure IS NOT NULL`)
	if len(rows) == 0 {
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

// amendErasure changes the erasure and when its purge is due, which is never for zero.
func (s *Store) amendErasure(due calendar.Time, change func(*Erasure) error) error {
	return s.db.Transact(func() error {
		e, err := s.Erasure()
		if err != nil {
			return err
		}
		if err := change(&e); err != nil {
			return err
		}
		if err := s.exec(`UPDATE learner SET erasure = ?, purge_due = nullif(?, 0)`, string(encode.JSON(e)), int64(due)); err != nil {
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
		e.Learner, e.At = learner, max(now, e.At+1)
		return s.wipe()
	})
}

// BookPurge sets when the purge is tried next, and bars these incarnations for good.
func (s *Store) BookPurge(due calendar.Time, incarnations ...string) error {
	return s.amendErasure(due, func(e *Erasure) error {
		e.Incarnations = slices.Compact(slices.Sorted(slices.Values(append(e.Incarnations, incarnations...))))
		return nil
	})
}

// Purged ends an erasure.
func (s *Store) Purged() error {
	return s.amendErasure(0, func(e *Erasure) error { e.Learner = ""; return nil })
}

// Redact replaces stored text wherever another learner may be named, and takes the inspections that
// are under way from their tries, whose results could name them anew.
func (s *Store) Redact(replacements map[string]string, now calendar.Time) error {
	places := [][2]string{
		{"enrolments", "state"},
		{"journal", "tickets"},
		{"journal", "input"},
		{"evaluations", "body"},
		{"outbox", "effect"},
	}
	return s.db.Transact(func() error {
		for _, place := range places {
			statement := fmt.Sprintf(`UPDATE %s SET %s = replace(%[2]s, ?1, ?2) WHERE instr(%[2]s, ?1)`, place[0], place[1])
			for old, with := range replacements {
				if err := s.exec(statement, old, with); err != nil {
					return err
				}
			}
		}
		if err := s.exec(`UPDATE outbox SET seq = seq + 1, due = ?, tries = 0 WHERE key LIKE 'inspect/%'`, int64(now)); err != nil {
			return err
		}
		return s.Arm()
	})
}
