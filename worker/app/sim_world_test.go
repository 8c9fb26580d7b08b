package app_test

import (
	"context"
	"database/sql"
	"errors"
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/tidwall/gjson"

	"stepwell/d1"
	"stepwell/domain/calendar"
	"stepwell/worker/app"
	"stepwell/worker/effect"
	"stepwell/worker/store"
)

// world is the platform at its worst. Each call is a coroutine that stops wherever it would wait on workerd, and a
// seed picks what goes on next, so one seed always gives the same run.
type world struct {
	*platform
	chance *rand.Rand
	bug    plantedBug

	waiting []*simCall
	running *simCall
	// lateWrites have timed out for their senders, and may still reach D1.
	lateWrites  [][]d1.Statement
	ringing     map[string]bool
	retries     map[string]int
	llmDown     bool
	sandboxDown bool
	lms         *lms
	// mails holds all that the provider has taken, repeats included.
	mails []sentMail
	// statements holds what the record store has taken, repeats included.
	statements []gjson.Result
	met        map[string]int
}

type simCall struct {
	resume func() (struct{}, bool)
	pause  func(struct{}) bool
	// dead is set by a crash. The call then runs to its end at once, and nothing that it does has any effect.
	dead bool
}

var errInjected = errors.New("a simulated fault")

// happens is true once in so many times, and counts the times that it is.
func (w *world) happens(what string, oneIn int) bool {
	if w.chance.IntN(oneIn) > 0 {
		return false
	}
	w.met[what]++
	return true
}

func (w *world) begin(work func()) {
	c := new(simCall)
	c.resume, _ = iter.Pull(func(pause func(struct{}) bool) { c.pause = pause; work() })
	w.waiting = append(w.waiting, c)
}

// advance lets one call run until it next waits.
func (w *world) advance(i int) {
	c := w.waiting[i]
	w.running, w.waiting = c, slices.Delete(w.waiting, i, i+1)
	if _, unfinished := c.resume(); unfinished {
		w.waiting = append(w.waiting, c)
	}
	w.running = nil
	if c.dead {
		w.crash()
	}
}

// wait lets the rest of the world move, and reports whether the call has lived through that.
func (w *world) wait() bool {
	c := w.running
	if !c.dead {
		c.pause(struct{}{})
	}
	return !c.dead
}

// crash ends every call, and starts a new instance with nothing in memory.
func (w *world) crash() {
	for _, c := range w.waiting {
		w.running, c.dead = c, true
		c.resume()
	}
	w.running, w.waiting = nil, nil
	w.app = app.New(app.Platform{
		Getenv:  func(name string) string { return w.settings[name] },
		Now:     func() calendar.Time { return w.now },
		DB:      d1.DB{Open: w.read, Batch: w.write},
		Sleep:   func(d calendar.Duration) { w.now = w.now.Add(d); w.wait() },
		Objects: w,
		Fetch:   w.reachOut,
		Sandbox: w.callSandbox,
		RSA:     &w.rsa,
	})
}

func (w *world) read() (*sql.DB, error) {
	if !w.wait() {
		return nil, errInjected
	}
	return w.openD1()
}

func (w *world) write(ctx context.Context, statements []d1.Statement) error {
	for i := range statements {
		statements[i].SQL = w.bug.rewrite(statements[i].SQL)
	}
	if !w.wait() {
		return errInjected
	}
	if w.happens("D1 writes that time out and land late", 15) {
		w.lateWrites = append(w.lateWrites, statements)
		return errInjected
	}
	err := w.batch(ctx, statements)
	if !w.wait() || w.happens("D1 replies lost", 30) {
		return errInjected
	}
	if w.bug.ignoresD1Errors {
		return nil
	}
	return err
}

func (w *world) landLateWrite() {
	i := w.chance.IntN(len(w.lateWrites))
	_ = w.batch(w.t.Context(), w.lateWrites[i]) // its sender has gone
	w.lateWrites = slices.Delete(w.lateWrites, i, i+1)
}

// dawdle sometimes holds a call up for longer than its job's lease.
func (w *world) dawdle() {
	if w.happens("results that outlive their lease", 10) {
		w.now = w.now.Add(2 * calendar.Minute)
		for range 5 {
			w.wait()
		}
	}
}

func (w *world) reachOut(_ context.Context, r effect.Request) (effect.Response, error) {
	w.dawdle()
	switch {
	case !w.wait(), w.happens("fetches that time out", 20):
		return effect.Response{}, effect.ErrTimeout
	case r.URL == resendURL:
		return w.postMail(r)
	case w.lms.hosts(r):
		return w.callLMS(r)
	case r.URL == simStatements:
		return w.postStatements(r)
	case w.happens("senseless replies", 20):
		return llmSays("nonsense")
	}
	return w.answer(r)
}

// answer is the outside world in fair weather.
func (w *world) answer(r effect.Request) (effect.Response, error) {
	switch {
	case r.URL == resendURL:
		return w.takeMail(r)
	case w.lms.hosts(r):
		return w.lms.answer(r), nil
	case r.URL == simStatements:
		return w.takeStatements(r)
	case r.URL == simWebhook, r.URL == simSite:
		return effect.Response{Status: 200, Body: []byte("<p>Twice the flour.</p>")}, nil
	case w.llmDown:
		return effect.Response{Status: 503}, nil
	}
	// One reply serves for a mark, a comment, a message and a turn of the tutor.
	mark := obj{"quote": "same pieces", "score": oneOf(w.chance, 1, 0.5), "confidence": 0.9}
	return llmSays(obj{"item1": mark, "text": guidingQuestion})
}

// Start is the edge's way to an object, which runs once its answer is awaited.
func (w *world) Start(_ context.Context, learner, message string) func() (string, error) {
	return func() (string, error) { return w.callObject(learner, message) }
}

func (w *world) callObject(learner, message string) (string, error) {
	if !w.wait() {
		return "", errInjected
	}
	reply, err := w.enter(learner, "request", message)
	if !w.wait() || w.happens("objects' replies lost", 30) {
		return "", errInjected
	}
	return reply, err
}

func (w *world) enter(name string, entry app.Entry, input string) (string, error) {
	spawn := func(job string) {
		w.countJob(name, job)
		run := func() { _, _ = w.enter(name, "job", job) }
		w.begin(run)
		if w.happens("jobs run twice", 10) {
			w.begin(run)
		}
	}
	return w.app.Run(w.t.Context(), app.Object{Name: name, Storage: frailStorage{w, w.object(name)}, Spawn: spawn}, entry, input)
}

// countJob counts a job under the name of its effect's payload.
func (w *world) countJob(name, job string) {
	rows, err := w.object(name).Query(`
		SELECT member.key FROM outbox, json_each(effect) AS member
		WHERE outbox.key = ? AND member.atom IS NULL AND member.key != 'subject'`, gjson.Get(job, "key").Str)
	if err != nil {
		w.t.Error(err)
	}
	for _, row := range rows {
		w.met["jobs: "+row[0]]++
	}
}

// ring runs an alarm as the platform does: one at a time, and after a failure six more times, unless it was set anew.
func (w *world) ring(name string) {
	const retriesMax = 6
	o := w.object(name)
	if o.alarm <= w.now {
		o.alarm = 0
	}
	w.ringing[name] = true
	w.begin(func() {
		_, err := w.enter(name, "alarm", "")
		w.ringing[name] = false
		switch failed := err != nil || w.running.dead; {
		case !failed || o.alarm != 0:
			w.retries[name] = 0
		case w.retries[name] < retriesMax:
			o.alarm = w.now.Add(2 * calendar.Second << w.retries[name])
			w.retries[name]++
		default:
			w.met["alarms given up"]++
		}
	})
}

// frailStorage may fail, or meet a crash, before any statement and before any commit.
type frailStorage struct {
	*world
	object *object
}

func (s frailStorage) mishap() error {
	c := s.running
	c.dead = c.dead || s.happens("crashes between statements", 300)
	if c.dead || s.happens("statements that fail", 500) {
		return errInjected
	}
	return nil
}

func (s frailStorage) Query(statement string, args ...any) ([]store.Row, error) {
	if err := s.mishap(); err != nil {
		return nil, err
	}
	return s.object.Query(s.bug.rewrite(statement), args...)
}

func (s frailStorage) Transact(work func() error) error {
	err := s.object.Transact(func() error {
		if err := work(); err != nil {
			return err
		}
		return s.mishap()
	})
	if s.bug.ignoresRollbacks {
		return nil
	}
	return err
}

func (s frailStorage) SetAlarm(at calendar.Time) error {
	if err := s.mishap(); err != nil {
		return err
	}
	return s.object.SetAlarm(at)
}
