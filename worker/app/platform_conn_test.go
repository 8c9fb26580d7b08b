package app_test

import (
	"context"
	"database/sql/driver"
	"errors"
	"testing"
)

// keptConn is a strict connection that outlasts each sql.DB which is opened on it.
// It prepares each statement only once, since that takes SQLite longer than running it.
type keptConn struct {
	driver.Conn
	prepared map[string]preparedStatement
}

type preparedStatement interface {
	driver.Stmt
	driver.StmtQueryContext
	driver.StmtExecContext
}

func keepOpen(tb testing.TB, name string) keptConn {
	tb.Helper()
	db, err := openStrictly(name)
	if err != nil {
		tb.Fatal(err)
	}
	conn, err := db.Conn(context.Background())
	if err != nil {
		tb.Fatal(err)
	}
	kept := keptConn{prepared: map[string]preparedStatement{}}
	_ = conn.Raw(func(raw any) error {
		kept.Conn, _ = raw.(driver.Conn)
		return nil
	})
	tb.Cleanup(func() {
		for _, statement := range kept.prepared {
			_ = statement.Close()
		}
		_ = errors.Join(conn.Close(), db.Close())
	})
	return kept
}

func (k keptConn) Connect(context.Context) (driver.Conn, error) { return k, nil }

func (keptConn) Driver() driver.Driver { return nil }

func (keptConn) Close() error { return nil }

// QueryContext cannot be interrupted, and neither can ExecContext. The driver would start a goroutine to watch each statement.
func (k keptConn) QueryContext(ctx context.Context, text string, args []driver.NamedValue) (driver.Rows, error) {
	statement, err := k.prepareOnce(text)
	if err != nil {
		return nil, err
	}
	return statement.QueryContext(context.WithoutCancel(ctx), args)
}

func (k keptConn) ExecContext(ctx context.Context, text string, args []driver.NamedValue) (driver.Result, error) {
	statement, err := k.prepareOnce(text)
	if err != nil {
		return nil, err
	}
	return statement.ExecContext(context.WithoutCancel(ctx), args)
}

func (k keptConn) prepareOnce(text string) (preparedStatement, error) {
	if k.prepared[text] == nil {
		statement, err := k.Prepare(text)
		if err != nil {
			return nil, err
		}
		k.prepared[text], _ = statement.(preparedStatement)
	}
	return k.prepared[text], nil
}
