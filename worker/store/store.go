// Package store holds the SQL of a learner's Durable Object. Every call is synchronous.
//
// A Store is the whole object, and an Enrolment is its part in one course. Outbox, Timers and Syncs
// hold the work that is still to do, for which Arm sets the object's one alarm.
package store

import (
	"encoding/json"
	"fmt"
	"strconv"

	"stepwell/domain"
	"stepwell/domain/cache"
	"stepwell/domain/calendar"
	"stepwell/domain/encode"
)

// Storage is the object's SQLite database and its one alarm.
type Storage interface {
	// Query runs one statement. Text in its rows must be JSON or free of control characters.
	Query(statement string, args ...any) ([]Row, error)
	// Transact commits all of work's writes, the alarm included, or none. work must not wait.
	Transact(work func() error) error
	// SetAlarm replaces the alarm. Zero removes it.
	SetAlarm(at calendar.Time) error
}

// Row holds each column as text, and NULL as "".
type Row []string

// Int returns a numeric column, or 0 for NULL.
func (r Row) Int(column int) int64 {
	n, _ := strconv.ParseInt(r[column], 10, 64) // Only NULL fails to parse.
	return n
}

// Time returns a column of Unix milliseconds.
func (r Row) Time(column int) calendar.Time { return calendar.Time(r.Int(column)) }

// Store is a learner's object, for the length of one call.
type Store struct {
	db Storage
	// TokensRevokedAt is when the learner's tokens were last revoked, or zero.
	TokensRevokedAt calendar.Time
	// Erasing says that, when the object was opened, it was wiped and D1 had yet to be purged.
	Erasing bool
	// Blank says that the object had no tables when it was opened, so nobody was ever enrolled under its name.
	Blank bool
	// states saves decoding. Its keys are the stored texts themselves, so an entry cannot be stale.
	states *cache.Cache[string, *domain.State]
}

// Open reads an object and brings its schema up to date. It writes nothing to an empty one, so
// that asking after a stranger costs no storage.
func Open(db Storage, states *cache.Cache[string, *domain.State]) (*Store, error) {
	s := &Store{db: db, states: states}
	schema, err := s.readHeader()
	s.Blank = err == nil && schema == 0
	if err != nil || schema == 0 {
		return s, err
	}
	return s, s.migrate(schema)
}

// query runs a statement on an object that may have no tables yet, and then finds no rows.
func (s *Store) query(statement string, args ...any) ([]Row, error) {
	rows, err := s.db.Query(statement, args...)
	if err != nil && s.hasNoTables() {
		return nil, nil
	}
	return rows, err
}

func (s *Store) hasNoTables() bool {
	tables, err := s.db.Query(`SELECT 1 FROM sqlite_master WHERE name = 'learner'`)
	return err == nil && len(tables) == 0
}

// update changes or deletes rows of an object that may have no tables yet, and then does nothing.
func (s *Store) update(statement string, args ...any) error {
	_, err := s.query(statement, args...)
	return err
}

// exec runs a statement on an object whose tables are known to be there.
func (s *Store) exec(statement string, args ...any) error {
	_, err := s.db.Query(statement, args...)
	return err
}

// decodeAll runs a query whose one column is a stored record.
func decodeAll[T any](s *Store, statement string, args ...any) ([]T, error) {
	rows, err := s.query(statement, args...)
	if err != nil {
		return nil, err
	}
	records := make([]T, len(rows))
	for i, row := range rows {
		if err := json.Unmarshal([]byte(row[0]), &records[i]); err != nil {
			return nil, fmt.Errorf("stored %T: %w", records[i], err)
		}
	}
	return records, nil
}

// decodeFirst is decodeAll for a query that finds one record. It returns nil if there is none.
func decodeFirst[T any](s *Store, statement string, args ...any) (*T, error) {
	found, err := decodeAll[T](s, statement, args...)
	if err != nil || len(found) == 0 {
		return nil, err
	}
	return &found[0], nil
}

// jsonText encodes a value for a column of text.
func jsonText(value any) string { return string(encode.JSON(value)) }
