// Package d1 holds every query to the cohort database.
//
// Our code cannot run inside a D1 transaction, so every write is safe to repeat. D1 binds every
// number as a REAL, so a LIMIT is cast. Rows cross as objects, so no two columns may share a name.
package d1

import (
	"context"
	"database/sql"
	"fmt"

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
	SQL  string `json:"sql"`
	Args []any  `json:"args"`
}

// unavailable wraps a cause, for the log, in a refusal that invites a retry.
func unavailable(err error) error {
	if err == nil {
		return nil
	}
	refusal := fault.New(fault.Unavailable, "database_unavailable", "the cohort database did not answer; try again shortly")
	refusal.RetryAfter = 5
	return fmt.Errorf("%w: %w", refusal, err)
}

// query runs a statement and calls scan for each row.
func (db DB) query(ctx context.Context, statement string, args []any, scan func(*sql.Rows) error) error {
	return unavailable(db.run(ctx, statement, args, scan))
}

func (db DB) run(ctx context.Context, statement string, args []any, scan func(*sql.Rows) error) error {
	conn, err := db.Open()
	if err != nil {
		return err
	}
	defer conn.Close()
	rows, err := conn.QueryContext(ctx, statement, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := scan(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}

func (db DB) exec(ctx context.Context, statement string, args ...any) error {
	return unavailable(db.Batch(ctx, []Statement{{statement, args}}))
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
