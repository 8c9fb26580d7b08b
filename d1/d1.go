// Package d1 holds every query to the cohort database.
//
// Our code cannot run inside a D1 transaction, so every write is safe to repeat. D1 binds every
// number as a REAL, so a LIMIT is cast. Rows cross as objects, so no two columns may share a name.
package d1

import (
	"context"
	"database/sql"
	"fmt"
	"slices"
	"strings"

	"stepwell/domain/encode"
	"stepwell/domain/fault"
)

// DB is the cohort database.
type DB struct {
	// Open is called for each query. A pool would make one request wait on another, which the
	// Workers runtime does not allow.
	Open func() (*sql.DB, error)
	// Batch runs writes in one transaction. The driver has no such call, and it leaks a callback on
	// each query, which the steady stream of syncs would turn into ever more memory.
	Batch func(ctx context.Context, statements []Statement) error
}

// Statement is SQL with its parameters.
type Statement struct {
	SQL  string
	Args []any
}

// query runs a statement and calls scan for each row.
func (db DB) query(ctx context.Context, statement string, args []any, scan func(*sql.Rows) error) error {
	conn, err := db.Open()
	if err != nil {
		return classify(err)
	}
	defer conn.Close()
	rows, err := conn.QueryContext(ctx, statement, args...)
	if err != nil {
		return classify(err)
	}
	defer rows.Close()
	for rows.Next() {
		if err := scan(rows); err != nil {
			return fmt.Errorf("reading a row: %w", err) // D1 has answered, so this is no outage.
		}
	}
	return classify(rows.Err())
}

// write runs statements in one transaction.
func (db DB) write(ctx context.Context, statements ...Statement) error {
	return classify(db.Batch(ctx, statements))
}

// exec runs one statement that returns no rows.
func (db DB) exec(ctx context.Context, statement string, args ...any) error {
	return db.write(ctx, Statement{statement, args})
}

// ownFaults are the codes with which D1 says that a statement or its arguments are wrong.
// They reach Go only as part of an error's text.
var ownFaults = []string{
	"SQLITE_ERROR",
	"SQLITE_CONSTRAINT",
	"SQLITE_MISMATCH",
	"SQLITE_RANGE",
	"SQLITE_TOOBIG",
	"D1_TYPE_ERROR",
	"Wrong number of parameter bindings",
}

// overloads are the words with which D1 asks for less load, and noRoom those with which it says that it is full.
var (
	overloads = []string{"overloaded", "exceeded timeout", "exceeded its memory limit", "exceeded its CPU time limit"}
	noRoom    = []string{"Exceeded maximum DB size", "maximum account storage limit", "SQLITE_FULL"}
)

// classify tells a fault of ours, which no retry will mend, from an outage. It wraps an outage in
// a refusal that invites a retry, and keeps the cause for the log.
func classify(err error) error {
	if err == nil {
		return nil
	}
	says := func(words string) bool { return strings.Contains(err.Error(), words) }
	switch {
	case slices.ContainsFunc(noRoom, says):
		const detail = "the cohort database is full; remove files that no course needs, or move to a plan with more room"
		return unavailable(err, "database_full", detail, 600)
	case slices.ContainsFunc(overloads, says):
		return unavailable(err, "database_unavailable", "the cohort database is overloaded; try again in a minute", 60)
	case slices.ContainsFunc(ownFaults, says):
		return fmt.Errorf("D1 refused a statement: %w", err)
	default:
		return unavailable(err, "database_unavailable", "the cohort database did not answer; try again shortly", 5)
	}
}

func unavailable(cause error, code, detail string, retryAfterSeconds int) error {
	refusal := &fault.Error{Kind: fault.Unavailable, Code: code, Detail: detail, RetryAfter: retryAfterSeconds}
	return fmt.Errorf("%w: %w", refusal, cause)
}

// into scans a row into targets. They stay as they are if there is no row.
func into(targets ...any) func(*sql.Rows) error {
	return func(rows *sql.Rows) error { return rows.Scan(targets...) }
}

// each scans a single column into a list.
func each[T any](list *[]T) func(*sql.Rows) error {
	return func(rows *sql.Rows) error {
		var value T
		err := rows.Scan(&value)
		*list = append(*list, value)
		return err
	}
}

// jsonList makes one parameter of a list, for json_each. A nil list would otherwise be null, which is one item.
func jsonList[T any](list []T) string {
	if len(list) == 0 {
		return "[]"
	}
	return string(encode.JSON(list))
}
