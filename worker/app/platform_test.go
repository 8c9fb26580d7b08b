package app_test

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	_ "modernc.org/sqlite"

	"stepwell/d1"
	"stepwell/domain/calendar"
	"stepwell/worker/app"
	"stepwell/worker/effect"
	"stepwell/worker/store"
)

func TestMain(m *testing.M) {
	slog.SetDefault(slog.New(slog.NewTextHandler(io.Discard, nil)))
	os.Exit(m.Run())
}

// platform stands in for the Workers runtime: real SQL, a clock that the test moves, and alarms and
// jobs that run in order as it does.
type platform struct {
	t        testing.TB
	app      *app.App
	settings map[string]string
	now      calendar.Time
	d1Path   string
	d1Conn   keptConn
	d1Down   bool
	objects  map[string]*object
	spawned  []func()
	fetch    func(effect.Request) (effect.Response, error)
	sandbox  func(effect.Request) (effect.Response, error)
	sendMail func(mail []byte) (refusal string, err error)
	d1Bytes  int64
	rsa      nativeRSA
	alarms   int
	queries  int // sent to D1 by the invocation that is running
	// beforeBatch and beforeCall, if set, run once, while the next write to D1 or call to an object is on its way.
	beforeBatch, beforeCall func()
}

const adminToken = "the-admin-token-of-the-native-tests"

// monday is 2026-10-05 at 10:00 UTC.
const monday calendar.Time = 1_791_194_400_000

func newPlatform(tb testing.TB, settings map[string]string) *platform {
	tb.Helper()
	p := &platform{
		t: tb, now: monday, objects: map[string]*object{},
		settings: map[string]string{"ADMIN_TOKEN": adminToken, "TOKEN_SECRET": strings.Repeat("s", 32), "RATE_LIMIT_PER_MINUTE": "100000"},
	}
	maps.Copy(p.settings, settings)
	p.sandbox = fakeSandbox
	p.useMigratedD1()
	p.restart()
	return p
}

func migrationFiles() []string {
	names, _ := filepath.Glob("../../migrations/*.sql")
	return names
}

func (p *platform) migrate(names []string) {
	p.t.Helper()
	for _, name := range names {
		statements, err := os.ReadFile(name)
		if err != nil {
			p.t.Fatal(err)
		}
		p.d1(string(statements))
	}
}

// restart loses all that was in memory, running jobs included.
func (p *platform) restart() {
	p.spawned = nil
	p.app = app.New(app.Platform{
		Getenv:   func(name string) string { return p.settings[name] },
		Now:      func() calendar.Time { return p.now },
		DB:       p.countedDB(),
		Sleep:    p.pass,
		Objects:  p,
		Fetch:    func(_ context.Context, r effect.Request) (effect.Response, error) { return p.fetch(r) },
		Sandbox:  func(_ context.Context, r effect.Request) (effect.Response, error) { return p.sandbox(r) },
		SendMail: func(_ context.Context, mail []byte) (string, error) { return p.sendMail(mail) },
		SizeOfD1: func(context.Context) (int64, error) { return p.d1Bytes, nil },
		RSA:      &p.rsa,
		ReadPage: readStaticPage,
	})
}

func (p *platform) batch(ctx context.Context, statements []d1.Statement) error {
	runOnce(&p.beforeBatch)
	db, err := p.openD1()
	if err != nil {
		return err
	}
	defer db.Close()
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	for _, s := range statements {
		if _, err := tx.Exec(s.SQL, s.Args...); err != nil {
			p.t.Errorf("%s: %v", s.SQL, err)
			return errors.Join(err, tx.Rollback())
		}
	}
	return tx.Commit()
}

// d1 runs SQL on the cohort database and returns its rows as text.
func (p *platform) d1(statement string) string {
	p.t.Helper()
	db := sql.OpenDB(p.d1Conn)
	defer db.Close()
	rows, err := query(db, statement)
	if err != nil {
		p.t.Fatal(err)
	}
	return fmt.Sprint(rows)
}

func (p *platform) object(name string) *object {
	if p.objects[name] == nil {
		db := sql.OpenDB(keepOpen(p.t, ":memory:"))
		p.t.Cleanup(func() { db.Close() })
		p.objects[name] = &object{t: p.t, db: db}
	}
	return p.objects[name]
}

// Start is the edge's way to an object, which runs once its answer is awaited.
func (p *platform) Start(_ context.Context, learner, message string) func() (string, error) {
	return func() (string, error) {
		runOnce(&p.beforeCall)
		return p.run(learner, "request", message)
	}
}

func runOnce(hook *func()) {
	if run := *hook; run != nil {
		*hook = nil
		run()
	}
}

func (p *platform) run(name string, entry app.Entry, input string) (reply string, err error) {
	spawn := func(job string) {
		p.spawned = append(p.spawned, func() { _, _ = p.run(name, "job", job) }) // as in the shim, nobody hears of a failure
	}
	p.invocation(string(entry)+" "+input, func() {
		reply, err = p.app.Run(p.t.Context(), app.Object{Name: name, Storage: p.object(name), Spawn: spawn}, entry, input)
	})
	return reply, err
}

// sweep runs the cron job.
func (p *platform) sweep() (err error) {
	p.invocation("the cron job", func() { err = p.app.Sweep(p.t.Context()) })
	return err
}

// pass lets time go by.
func (p *platform) pass(d calendar.Duration) {
	p.t.Helper()
	end := p.now.Add(d)
	for spins := 0; ; spins++ {
		for len(p.spawned) > 0 {
			job := p.spawned[0]
			p.spawned = p.spawned[1:]
			job()
		}
		first := ""
		for _, name := range slices.Sorted(maps.Keys(p.objects)) {
			if at := p.objects[name].alarm; 0 < at && at <= end && (first == "" || at < p.objects[first].alarm) {
				first = name
			}
		}
		if first == "" {
			p.now = max(p.now, end)
			return
		}
		if spins > 20_000 {
			p.t.Fatalf("the alarm of %s never rests", first)
		}
		p.now, p.objects[first].alarm = max(p.now, p.objects[first].alarm), 0
		p.alarms++
		if _, err := p.run(first, "alarm", ""); err != nil {
			p.t.Fatal(err)
		}
	}
}

// object is a Durable Object's storage.
type object struct {
	t     testing.TB
	db    *sql.DB
	alarm calendar.Time
	// fail, if set, sees each statement first and may make it fail.
	fail func(statement string, args []any) error
}

func (o *object) Query(statement string, args ...any) ([]store.Row, error) {
	if o.fail != nil {
		if err := o.fail(statement, args); err != nil {
			return nil, err
		}
	}
	rows, err := query(o.db, statement, args...)
	if passedALimit(err) {
		// The caller may take this for an outage, and try again without a word.
		o.t.Errorf("%.200s: %v", statement, err)
	}
	return rows, err
}

func (o *object) Transact(work func() error) error {
	alarm := o.alarm
	if _, err := o.db.Exec("BEGIN"); err != nil {
		return err
	}
	if err := work(); err != nil {
		o.alarm = alarm
		_, rollback := o.db.Exec("ROLLBACK")
		return errors.Join(err, rollback)
	}
	_, err := o.db.Exec("COMMIT")
	return err
}

func (o *object) SetAlarm(at calendar.Time) error { o.alarm = at; return nil }

func query(db *sql.DB, statement string, args ...any) ([]store.Row, error) {
	rows, err := db.Query(statement, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	columns, _ := rows.Columns()
	var all []store.Row
	for rows.Next() {
		cells, targets, row := make([]sql.NullString, len(columns)), make([]any, len(columns)), store.Row{}
		for i := range cells {
			targets[i] = &cells[i]
		}
		if err := rows.Scan(targets...); err != nil {
			return nil, err
		}
		for _, cell := range cells {
			row = append(row, cell.String)
		}
		all = append(all, row)
	}
	return all, rows.Err()
}
