package app_test

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"sync"
)

// Applying the migrations, and reading the schema for each query, would take longer than most tests do.
// So the migrations are applied once, and a platform keeps one connection to its own copy.

var migrated struct {
	once sync.Once
	file []byte
}

// useMigratedD1 gives the platform a database with every table and no rows.
func (p *platform) useMigratedD1() {
	p.t.Helper()
	migrated.once.Do(func() {
		p.useEmptyD1()
		p.migrate(migrationFiles())
		migrated.file, _ = os.ReadFile(p.d1Path) // If this fails, so does the first query.
	})
	p.useD1(migrated.file)
}

// useEmptyD1 gives the platform a database with no tables.
func (p *platform) useEmptyD1() { p.useD1(nil) }

func (p *platform) useD1(file []byte) {
	p.t.Helper()
	p.d1Path = filepath.Join(p.t.TempDir(), "d1")
	if err := os.WriteFile(p.d1Path, file, 0o600); err != nil {
		p.t.Fatal(err)
	}
	p.d1Conn = keepOpen(p.t, p.d1Path+"?_pragma=synchronous(off)&_pragma=journal_mode(memory)")
}

func (p *platform) openD1() (*sql.DB, error) {
	if p.d1Down {
		return nil, errors.New("D1 is down")
	}
	return sql.OpenDB(p.d1Conn), nil
}
