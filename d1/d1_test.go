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

func TestOnlyAnOutageInvitesARetry(t *testing.T) {
	t.Parallel()
	for message, outage := range map[string]bool{
		"D1 timed out":                                  true,
		"D1_ERROR: Network connection lost.":            true,
		"D1_ERROR: database is locked: SQLITE_BUSY":     true,
		"D1_ERROR: no such table: facts: SQLITE_ERROR":  false,
		"D1_ERROR: NOT NULL failed: SQLITE_CONSTRAINT":  false,
		"D1_TYPE_ERROR: Type 'undefined' not supported": false,
	} {
		cause := errors.New(message)
		db := d1.DB{
			Open:  func() (*sql.DB, error) { return nil, cause },
			Batch: func(context.Context, []d1.Statement) error { return cause },
		}
		_, readErr := db.CourseIDs(t.Context())
		writeErr := db.Recount(t.Context(), "fractions")
		for _, err := range []error{readErr, writeErr} {
			if !errors.Is(err, cause) || (fault.As(err) != nil) != outage {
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
	if _, err := db.NewestVersion(t.Context(), "fractions"); err == nil || fault.As(err) != nil {
		t.Errorf("got %v, want an error of our own", err)
	}
}
