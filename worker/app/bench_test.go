package app_test

import (
	"context"
	"fmt"
	"testing"

	"stepwell/d1"
	"stepwell/domain/calendar"
	"stepwell/worker/app"
)

// BenchmarkEvent sends the two events of `make bench` through the whole Worker, natively. Its SQLite is
// slower than workerd's, so it serves for allocations and for pprof with -ignore=modernc, not for ratios.
func BenchmarkEvent(b *testing.B) {
	oneWrong := obj{"cmp2": "c", "cmp3": "a", "name": "Denominator", "halves": []string{"c", "a"}, "whole": true}
	for _, event := range []struct {
		kind, task string
		data       obj
	}{
		{"WORK_SAVED", "", obj{"draft": "Half of a cup, doubled, is one cup."}},
		{"QUIZ_COMPLETED", "comparing", answers(oneWrong)},
	} {
		b.Run(event.kind, func(b *testing.B) {
			const learners = 200
			p := newPlatform(b, nil)
			p.publish(obj{"policy": obj{"freshAfter": "1s"}})
			var cohort []*learner
			for n := range learners {
				cohort = append(cohort, p.enrol(fmt.Sprint("learner", n)))
				cohort[n].quiz("comparing", oneWrong)
			}
			p.pass(calendar.Minute)
			dropD1Writes(p)
			b.ReportAllocs()
			for n := 0; b.Loop(); n++ {
				l := cohort[n%learners]
				body := obj{"id": fmt.Sprint("b", n), "type": event.kind, "taskId": event.task, "data": event.data}
				p.ok(p.call(l.token, "POST", l.path+"/events", body))
				if n%learners == learners-1 {
					p.pass(4 * calendar.Second) // each quiz is synced
				}
			}
		})
	}
}

// dropD1Writes leaves out the work that is D1's own, and not the Worker's.
func dropD1Writes(p *platform) {
	p.app = app.New(app.Platform{
		Getenv:  func(name string) string { return p.settings[name] },
		Now:     func() calendar.Time { return p.now },
		DB:      d1.DB{Open: p.openD1, Batch: func(context.Context, []d1.Statement) error { return nil }},
		Objects: p,
	})
}
