package catalog

import (
	"bytes"
	"context"
	"errors"
	"io"
	"iter"
	"strings"
	"testing"

	"stepwell/domain/calendar"
	"stepwell/domain/course"
)

// isolate runs requests as the Worker does: one at a time, each until it waits.
type isolate struct {
	*Catalog
	now    calendar.Time
	packed []byte
	reads  int
	// failures is how many reads fail before one succeeds.
	failures int
	// wait gives the turn of the running request to the next.
	wait func()
}

func newIsolate(questions int) *isolate {
	bank := make([]course.Question, questions)
	for i := range bank {
		bank[i].Prompt = course.Plain(strings.Repeat("x", 730))
	}
	i := &isolate{now: 1, packed: course.Pack(course.Outline{ID: "bank", Policy: course.DefaultPolicy()}, bank), wait: func() {}}
	i.Catalog = New(i, nil, func() calendar.Time { return i.now })
	i.Sleep = func(calendar.Duration) { i.wait() }
	return i
}

func (i *isolate) NewestVersion(context.Context, string) (int, error) { return 2, nil }

func (i *isolate) Read(context.Context, string, int) (io.Reader, int, error) {
	i.reads++
	i.wait()
	if i.failures > 0 {
		i.failures--
		return nil, 0, errors.New("D1 is down")
	}
	return bytes.NewReader(i.packed), len(i.packed), nil
}

// begin returns a function that runs a request for the course until it next waits, and reports whether it is still running.
func (i *isolate) begin(t *testing.T, served *int) (resume func() bool) {
	t.Helper()
	var pause func(struct{}) bool
	next, stop := iter.Pull(func(yield func(struct{}) bool) {
		pause = yield
		if _, err := i.Newest(t.Context(), "bank"); err == nil {
			*served++
		}
	})
	t.Cleanup(stop)
	return func() bool {
		i.wait = func() { pause(struct{}{}) }
		_, running := next()
		return running
	}
}

// serveTogether runs so many requests to their ends, and returns how many got the course.
func (i *isolate) serveTogether(t *testing.T, requests int) (served int) {
	t.Helper()
	var queue []func() bool
	for range requests {
		queue = append(queue, i.begin(t, &served))
	}
	for ; len(queue) > 0; queue = queue[1:] {
		i.now++
		if queue[0]() {
			queue = append(queue, queue[0])
		}
	}
	return served
}

func TestRequestsThatArriveTogetherShareOneRead(t *testing.T) {
	t.Parallel()
	for failures := range 3 {
		i := newIsolate(1)
		i.failures = failures
		if served := i.serveTogether(t, 30); served != 30-failures || i.reads != 1+failures {
			t.Errorf("with %d failures, %d were served by %d reads", failures, served, i.reads)
		}
	}
}

func TestACancelledReadIsTakenOverByOneRequest(t *testing.T) {
	t.Parallel()
	i := newIsolate(1)
	i.begin(t, new(int))() // It starts to read, and is never resumed.
	if served := i.serveTogether(t, 30); served != 30 || i.reads != 2 {
		t.Errorf("%d were served by %d reads", served, i.reads)
	}
}

func TestTwoVersionsOfTheLargestCourseStayInMemory(t *testing.T) {
	t.Parallel()
	i := newIsolate(10_000)
	for turn := range 6 {
		if _, err := i.Load(t.Context(), "bank", 1+turn%2); err != nil {
			t.Fatal(err)
		}
	}
	if i.reads != 2 {
		t.Errorf("two versions of %d bytes were read %d times", len(i.packed), i.reads)
	}
}

func TestHeavyWorkTakesTurnsAndTheRoomOfCachedVersions(t *testing.T) {
	t.Parallel()
	i := newIsolate(10_000)
	if _, err := i.Load(t.Context(), "bank", 1); err != nil {
		t.Fatal(err)
	}
	waits := 0
	release := i.Reserve(workBytesMax)
	i.wait = func() {
		waits++
		release()
	}
	i.Reserve(lightBytesMax)()
	if waits != 0 || i.lookUp("bank", 1) != nil {
		t.Errorf("light work waited %d times, or the largest course stayed beside the heaviest work", waits)
	}
	i.Reserve(workBytesMax) // It is cancelled, and never releases its room.
	i.now = i.now.Add(workLease)
	i.Reserve(workBytesMax)
	if waits != 1 {
		t.Errorf("heavy work waited %d times, want once", waits)
	}
}
