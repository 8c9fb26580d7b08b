// Package d1 holds every query to the cohort database.
//
// D1 has the courses and their staff, and a copy of what staff must see across learners. Each
// learner's object sends its part of that copy with Sync. The tables are in the folder migrations.
// The queries are grouped by subject, and DB has a method for each group, as in db.Staff(course).
//
// Three traits of D1 shape the SQL:
//   - Our code cannot run inside a transaction, so every write is safe to repeat.
//   - Every number is bound as a REAL, so it is cast where SQLite needs an integer, as in a LIMIT.
//   - Rows arrive as objects, so no two columns of a result may share a name.
package d1

import (
	"context"
	"database/sql"
	"fmt"

	"stepwell/domain/encode"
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

// firstOrNil returns the first of the rows that a query found, or nil if it found none.
func firstOrNil[T any](found []T, err error) (*T, error) {
	if err != nil || len(found) == 0 {
		return nil, err
	}
	return &found[0], nil
}

// oneIf makes a parameter of a flag, which the tables hold as 0 or 1.
func oneIf(flag bool) int {
	if flag {
		return 1
	}
	return 0
}

// jsonText makes one parameter of a value.
func jsonText(value any) string { return string(encode.JSON(value)) }

// jsonList makes one parameter of a list, for json_each. A nil list would otherwise be null, which is one item.
func jsonList[T any](list []T) string {
	if len(list) == 0 {
		return "[]"
	}
	return jsonText(list)
}
