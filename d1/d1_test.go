package d1_test

import (
	"context"
	"database/sql"
	"errors"
	"path/filepath"
	"testing"

	_ "modernc.org/sqlite"

	"stepwell/d1"
	"stepwell/domain/fault"
)

func TestOnlyAnOutageInvitesARetryAndOverloadASlowOne(t *testing.T) {
	t.Parallel()
	const never = 0
	for message, retryAfter := range map[string]int{
		"D1_ERROR: D1 DB is overloaded. Too many requests queued.":   60,
		"D1_ERROR: D1 DB exceeded its CPU time limit and was reset.": 60,
		"D1_ERROR: Exceeded maximum DB size":                         600,
		"D1 timed out":                                               5,
		"D1_ERROR: Network connection lost.":                         5,
		"D1_ERROR: database is locked: SQLITE_BUSY":                  5,
		"D1_ERROR: no such table: facts: SQLITE_ERROR":               never,
		"D1_ERROR: NOT NULL failed: SQLITE_CONSTRAINT":               never,
		"D1_TYPE_ERROR: Type 'undefined' not supported":              never,
	} {
		cause := errors.New(message)
		db := d1.DB{
			Open:  func() (*sql.DB, error) { return nil, cause },
			Batch: func(context.Context, []d1.Statement) error { return cause },
		}
		_, readErr := db.Courses().IDs(t.Context())
		writeErr := db.Recount(t.Context(), "fractions")
		for _, err := range []error{readErr, writeErr} {
			got := never
			if refusal := fault.As(err); refusal != nil {
				got = refusal.RetryAfter
			}
			if !errors.Is(err, cause) || got != retryAfter {
				t.Errorf("%q became %v", message, err)
			}
		}
	}
}

func TestARowThatCannotBeReadIsNoOutage(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "d1")
	db := d1.DB{Open: func() (*sql.DB, error) { return sql.Open("sqlite", path) }}
	conn, err := db.Open()
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	if _, err := conn.Exec(`CREATE TABLE courses AS SELECT 'fractions' AS id, 'first' AS version`); err != nil {
		t.Fatal(err)
	}
	if _, err := db.Courses().NewestVersion(t.Context(), "fractions"); err == nil || fault.As(err) != nil {
		t.Errorf("got %v, want an error of our own", err)
	}
}
