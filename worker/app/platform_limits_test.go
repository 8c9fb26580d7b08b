package app_test

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"stepwell/d1"
)

// sqlLimits are those of D1 and of a Durable Object. Local workerd allows more, so only these tests hold us to them.
var sqlLimits = map[int]int{
	sqlite3.SQLITE_LIMIT_LENGTH:              2_000_000, // of a string, a blob or a row
	sqlite3.SQLITE_LIMIT_SQL_LENGTH:          100_000,
	sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER:     100,
	sqlite3.SQLITE_LIMIT_COLUMN:              100,
	sqlite3.SQLITE_LIMIT_COMPOUND_SELECT:     5,
	sqlite3.SQLITE_LIMIT_LIKE_PATTERN_LENGTH: 50,
}

// queriesMax is how many queries one request, alarm, job or cron run may send to D1. A batch counts as one.
const queriesMax = 1000

// openStrictly opens a database whose one connection refuses what the platform does.
func openStrictly(name string) (*sql.DB, error) {
	db, err := sql.Open("sqlite", name)
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1)
	conn, err := db.Conn(context.Background())
	if err != nil {
		return nil, err
	}
	for limit, most := range sqlLimits {
		_, refused := sqlite.Limit(conn, limit, most)
		err = errors.Join(err, refused)
	}
	return db, errors.Join(err, conn.Close())
}

// passedALimit reports whether SQLite refused a statement for one of sqlLimits.
func passedALimit(err error) bool {
	says := func(words string) bool { return strings.Contains(err.Error(), words) }
	return err != nil && slices.ContainsFunc([]string{"too big", "too long", "too many", "too complex", "must be between ?1"}, says)
}

// invocation runs a request, an alarm, a job or the cron, and fails the test if that sends D1 too many queries.
func (p *platform) invocation(what string, run func()) {
	callers := p.queries
	p.queries = 0
	run()
	if p.queries > queriesMax {
		p.t.Errorf("%.200s sent %d queries to D1, which allows %d", what, p.queries, queriesMax)
	}
	p.queries = callers
}

// countedDB is D1 as the Worker has it.
func (p *platform) countedDB() d1.DB {
	return d1.DB{
		Open: func() (*sql.DB, error) {
			p.queries++
			return p.openD1()
		},
		Batch: func(ctx context.Context, statements []d1.Statement) error {
			p.queries++
			return p.batch(ctx, statements)
		},
	}
}

// failures notes a test's errors in place of failing it.
type failures struct {
	testing.TB
	count int
}

func (f *failures) Errorf(string, ...any) { f.count++ }

func TestTheDoublesRefuseWhatThePlatformDoes(t *testing.T) {
	t.Parallel()
	listOf := func(n int, item, between string) string {
		return strings.Join(slices.Repeat([]string{item}, n), between)
	}
	const rowOverhead = 7 // A header gives its own size in one byte, and that of each text in three.
	for name, limit := range map[string]struct {
		most int
		make func(n int) d1.Statement
	}{
		"a statement": {100_000, func(n int) d1.Statement {
			return d1.Statement{SQL: "SELECT '" + strings.Repeat("x", n-len("SELECT ''")) + "'"}
		}},
		"a string": {2_000_000, func(n int) d1.Statement {
			return d1.Statement{SQL: "SELECT length(?)", Args: []any{strings.Repeat("x", n)}}
		}},
		"a string that SQL makes": {2_000_000, func(n int) d1.Statement {
			return d1.Statement{SQL: "SELECT length(? || ?)", Args: []any{strings.Repeat("x", n-1), "x"}}
		}},
		"a row": {2_000_000, func(n int) d1.Statement {
			halves := []any{strings.Repeat("x", 1_000_000), strings.Repeat("x", n-1_000_000-rowOverhead)}
			return d1.Statement{SQL: "INSERT INTO pairs VALUES (?, ?)", Args: halves}
		}},
		"parameters": {100, func(n int) d1.Statement {
			return d1.Statement{SQL: "SELECT 1 IN (" + listOf(n, "?", ", ") + ")", Args: slices.Repeat([]any{1}, n)}
		}},
		"columns": {100, func(n int) d1.Statement { return d1.Statement{SQL: "SELECT " + listOf(n, "1", ", ")} }},
		"a union": {5, func(n int) d1.Statement { return d1.Statement{SQL: listOf(n, "SELECT 1", " UNION ")} }},
		"a pattern": {50, func(n int) d1.Statement {
			return d1.Statement{SQL: "SELECT 'x' LIKE ?", Args: []any{strings.Repeat("%", n)}}
		}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			noted := &failures{TB: t}
			p := newPlatform(noted, nil)
			run := func(s d1.Statement) {
				_ = p.batch(t.Context(), []d1.Statement{s})
				_, _ = p.object("a").Query(s.SQL, s.Args...)
			}
			run(d1.Statement{SQL: "CREATE TABLE pairs (a, b)"})
			run(limit.make(limit.most))
			atTheLimit := noted.count
			run(limit.make(limit.most + 1))
			if atTheLimit != 0 || noted.count != 2 {
				t.Errorf("%d failures at the limit and %d past it, want 0 and 2", atTheLimit, noted.count-atTheLimit)
			}
		})
	}
}

func TestTooManyQueriesInOneInvocationFailATest(t *testing.T) {
	t.Parallel()
	for queries, want := range map[int]int{queriesMax: 0, queriesMax + 1: 1} {
		noted := &failures{TB: t}
		p := newPlatform(noted, nil)
		p.d1Down = true // A query that fails counts too, and is quicker.
		p.invocation(fmt.Sprint(queries), func() {
			for range queries {
				_, _ = p.countedDB().Courses().IDs(t.Context())
			}
		})
		if noted.count != want {
			t.Errorf("%d queries gave %d failures, want %d", queries, noted.count, want)
		}
	}
}
