package store

import "fmt"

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
}, {
	`ALTER TABLE learner ADD COLUMN branch TEXT NOT NULL DEFAULT '{}'`,
	`ALTER TABLE learner ADD COLUMN last_restore TEXT`,
	// The highest model version in any record that has been wiped.
	`ALTER TABLE learner ADD COLUMN version_reached INTEGER NOT NULL DEFAULT 0`,
	// These say which of the learner's tokens are void. They name nobody, and outlast an erasure and a restore.
	`CREATE TABLE sign_outs (token TEXT PRIMARY KEY, expires_at INTEGER NOT NULL) WITHOUT ROWID`,
	`CREATE TABLE erasures (at INTEGER NOT NULL, held TEXT NOT NULL)`,
	`CREATE TABLE early_tokens (token TEXT PRIMARY KEY, expires_at INTEGER NOT NULL, seen_at INTEGER NOT NULL) WITHOUT ROWID`,
}, {
	`ALTER TABLE enrolments ADD COLUMN spent TEXT`,
	`ALTER TABLE outbox ADD COLUMN leased INTEGER NOT NULL DEFAULT 0`,
	// These hold nothing for long, and no backup has them.
	`CREATE TABLE strays (course TEXT NOT NULL, key TEXT NOT NULL, seq INTEGER NOT NULL, due INTEGER NOT NULL)`,
	`CREATE TABLE parts (
		backup TEXT NOT NULL, number INTEGER NOT NULL, due INTEGER NOT NULL, body TEXT NOT NULL, PRIMARY KEY (backup, number))`,
}, {
	// The body comes last, so that the other columns can be read without it. An index would double the cost of a save.
	`CREATE TABLE drafts (
		number INTEGER PRIMARY KEY, course TEXT NOT NULL, task TEXT NOT NULL, attempt INTEGER NOT NULL, version INTEGER NOT NULL,
		day INTEGER NOT NULL DEFAULT 0, day_bytes INTEGER NOT NULL DEFAULT 0, receipts TEXT NOT NULL, body TEXT)`,
}}

// format1SchemaMax is the last schema whose records are in format 1.
const format1SchemaMax = 2

// readHeader reads the one row of the table learner, and returns the version of the schema. That is 0 for an empty object.
func (s *Store) readHeader() (schema int, err error) {
	const (
		schemaColumn          = 0
		tokensRevokedAtColumn = 1
		purgeDueColumn        = 3
	)
	// The columns cannot be named, since the first schema lacks some of them.
	rows, err := s.query(`SELECT * FROM learner`)
	if err != nil || len(rows) == 0 {
		return 0, err
	}
	header := rows[0]
	s.TokensRevokedAt = header.Time(tokensRevokedAtColumn)
	s.Erasing = len(header) > purgeDueColumn && header.Time(purgeDueColumn) > 0
	return int(header.Int(schemaColumn)), nil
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
		if 0 < from && from <= format1SchemaMax {
			if err := s.fromFormat1(); err != nil {
				return err
			}
		}
		return s.exec(`UPDATE learner SET schema = ?`, len(migrations))
	})
}
