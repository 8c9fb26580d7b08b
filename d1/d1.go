// Package d1 holds every query to the cohort database.
//
// D1 has no transactions and binds every number as a REAL, so each write is one statement that is
// safe to repeat, and a LIMIT is cast.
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
}

// query runs a statement and calls scan for each row. Its error is a refusal that invites a retry,
// wrapped around the cause for the log.
func (db DB) query(ctx context.Context, statement string, args []any, scan func(*sql.Rows) error) error {
	if err := db.run(ctx, statement, args, scan); err != nil {
		refusal := fault.New(fault.Unavailable, "database_unavailable", "the cohort database did not answer; try again shortly")
		refusal.RetryAfter = 5
		return fmt.Errorf("%w: %w", refusal, err)
	}
	return nil
}

func (db DB) run(ctx context.Context, statement string, args []any, scan func(*sql.Rows) error) error {
	conn, err := db.Open()
	if err != nil {
		return err
	}
	defer conn.Close()
	if scan == nil {
		_, err := conn.ExecContext(ctx, statement, args...)
		return err
	}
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
	return db.query(ctx, statement, args, nil)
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
