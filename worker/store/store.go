// Package store holds the SQL of a learner's Durable Object. Every call is synchronous.
package store

import (
	"fmt"
	"strconv"

	"stepwell/domain"
	"stepwell/domain/calendar"
	"stepwell/worker/cache"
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
	n, _ := strconv.ParseInt(r[column], 10, 64) // NULL is the only other thing it can be
	return n
}

// Time returns a column of Unix milliseconds.
func (r Row) Time(column int) calendar.Time { return calendar.Time(r.Int(column)) }

// migrations[n] takes the schema from version n to n+1. Released entries never change.
var migrations = [][]string{{
	`CREATE TABLE learner (schema INTEGER NOT NULL, tokens_revoked_at INTEGER NOT NULL)`,
	`INSERT INTO learner VALUES (0, 0)`,
	`CREATE TABLE enrolments (
		number INTEGER PRIMARY KEY, course TEXT NOT NULL UNIQUE, learner TEXT NOT NULL, incarnation TEXT NOT NULL,
		seq INTEGER NOT NULL, summary TEXT NOT NULL,
		synced INTEGER NOT NULL DEFAULT 0, sync_due INTEGER, sync_tries INTEGER NOT NULL DEFAULT 0,
		state TEXT NOT NULL)`,
	// Rows written are most of the bill, so an input and all its records share one row, and the
	// key packs enrolment and seq into the rowid rather than into an index.
	`CREATE TABLE journal (
		key INTEGER PRIMARY KEY, enrolment INTEGER NOT NULL, rules INTEGER NOT NULL, at INTEGER NOT NULL,
		event_id TEXT, digest TEXT,
		tickets TEXT, messages TEXT, evidence TEXT, facts TEXT, reviews TEXT, decisions TEXT, reply TEXT, input TEXT NOT NULL)`,
	`CREATE UNIQUE INDEX journal_by_event ON journal (enrolment, event_id) WHERE event_id IS NOT NULL`,
	`CREATE TABLE evaluations (key INTEGER PRIMARY KEY, body TEXT NOT NULL)`,
	`CREATE TABLE files (name TEXT NOT NULL, position INTEGER NOT NULL, content TEXT NOT NULL, PRIMARY KEY (name, position))`,
	`CREATE TABLE timers (
		course TEXT NOT NULL, key TEXT NOT NULL, due INTEGER NOT NULL, tries INTEGER NOT NULL,
		PRIMARY KEY (course, key)) WITHOUT ROWID`,
	`CREATE TABLE outbox (
		course TEXT NOT NULL, key TEXT NOT NULL, seq INTEGER NOT NULL, created_at INTEGER NOT NULL,
		due INTEGER NOT NULL, tries INTEGER NOT NULL, effect TEXT NOT NULL)`,
}, {
	`ALTER TABLE learner ADD COLUMN erasure TEXT`,
	`ALTER TABLE learner ADD COLUMN purge_due INTEGER`,
}}

// Store is a learner's object, for the length of one call.
type Store struct {
	db Storage
	// TokensRevokedAt is when the learner's tokens were last revoked, or zero.
	TokensRevokedAt calendar.Time
	// Erasing says that, when the object was opened, it was wiped and D1 had yet to be purged.
	Erasing bool
	// states saves decoding. Its keys are the stored texts themselves, so an entry cannot be stale.
	states *cache.Cache[string, *domain.State]
}

// Open reads an object and brings its schema up to date. It writes nothing to an empty one, so
// that asking after a stranger costs no storage.
func Open(db Storage, states *cache.Cache[string, *domain.State]) (*Store, error) {
	s := &Store{db: db, states: states}
	schema, err := s.readHeader()
	if err != nil || schema == 0 {
		return s, err
	}
	return s, s.migrate(schema)
}

func (s *Store) readHeader() (schema int, err error) {
	const purgeDue = 3 // a column that the first schema lacks
	rows, err := s.query(`SELECT * FROM learner`)
	if len(rows) == 0 {
		return 0, err
	}
	s.TokensRevokedAt, s.Erasing = rows[0].Time(1), len(rows[0]) > purgeDue && rows[0].Time(purgeDue) > 0
	return int(rows[0].Int(0)), nil
}

// query reads from an object that may have no tables.
func (s *Store) query(statement string, args ...any) ([]Row, error) {
	rows, err := s.db.Query(statement, args...)
	if err != nil {
		if tables, checkErr := s.db.Query(`SELECT 1 FROM sqlite_master WHERE name = 'learner'`); checkErr == nil && len(tables) == 0 {
			return nil, nil
		}
	}
	return rows, err
}

func (s *Store) exec(statement string, args ...any) error {
	_, err := s.db.Query(statement, args...)
	return err
}

// create makes the tables if they are not there.
func (s *Store) create() error {
	schema, err := s.readHeader()
	if err != nil {
		return err
	}
	return s.migrate(schema)
}

func (s *Store) migrate(from int) error {
	if from > len(migrations) {
		return fmt.Errorf("the object has schema %d, and this release reads up to %d", from, len(migrations))
	}
	if from == len(migrations) {
		return nil
	}
	return s.db.Transact(func() error {
		for _, statements := range migrations[from:] {
			for _, statement := range statements {
				if err := s.exec(statement); err != nil {
					return err
				}
			}
		}
		return s.exec(`UPDATE learner SET schema = ?`, len(migrations))
	})
}

// RevokeTokens voids the tokens that the learner was issued up to now.
func (s *Store) RevokeTokens(now calendar.Time) error {
	if err := s.create(); err != nil {
		return err
	}
	return s.exec(`UPDATE learner SET tokens_revoked_at = ?`, int64(now))
}
