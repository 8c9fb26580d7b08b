package app_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"stepwell/d1"
	"stepwell/domain"
	"stepwell/domain/cache"
	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/worker/catalog"
	"stepwell/worker/store"
)

// archive has every calibration of a course, where a shelf has only the newest.
type archive struct {
	*catalog.Shelf
	platform *platform
}

func (a archive) Calibrated(version *course.Course, number int) (*course.Weights, error) {
	adopted, err := d1.DB{Open: a.platform.openD1}.Calibrations().Get(a.platform.t.Context(), version.ID, number)
	if err != nil {
		return nil, err
	}
	return version.WeightsInUse().Plus(adopted.Correction), nil
}

// replay gives the inputs in a learner's journal to the rules again, and commits each step to an empty object.
func (l *learner) replay() *object {
	l.t.Helper()
	must := func(err error) {
		l.t.Helper()
		if err != nil {
			l.t.Fatal(err)
		}
	}
	rows, err := l.object(l.id).Query(`SELECT input FROM journal ORDER BY key`)
	must(err)
	empty := l.object("replay")
	target, err := store.Open(empty, cache.New[string, *domain.State](1<<20))
	must(err)
	db := d1.DB{Open: l.openD1}
	courses := catalog.New(db.Courses(), db.Calibrations(), func() calendar.Time { return l.now })
	for _, row := range rows {
		var input domain.Input
		must(json.Unmarshal([]byte(row[0]), &input))
		must(courses.With(l.t.Context(), "fractions", func(shelf *catalog.Shelf) error {
			loaded, err := target.Load("fractions")
			must(err)
			state, output, err := domain.Step(archive{shelf, l.platform}, loaded, loaded.State, input)
			if err != nil {
				return err
			}
			output.Effects = nil // Their results are in the journal.
			_, err = loaded.Commit(store.Commit{Input: input, State: state, Output: output})
			return err
		}))
	}
	return empty
}

func TestAJournalReplaysAcrossRestores(t *testing.T) {
	t.Parallel()
	l := school(t, nil)
	backup := l.backUp("")
	l.quiz("comparing", rightComparing)
	l.ok(l.restore(backup, "?replace=true"))
	l.quiz("comparing", wrongComparing)
	l.publish(obj{"title": "Fractions, revised"}, unlocked("explain"), notesOnly)
	l = l.on(l.moved())
	l.quiz("explain", obj{"why": "Again, the same pieces."})
	l.pass(3 * calendar.Day)

	branches, err := l.object(zoe).Query(`SELECT DISTINCT input ->> '$.branch.id' FROM journal`)
	if err != nil || len(branches) != 3 {
		t.Fatalf("the journal has the branches %v: %v", branches, err)
	}
	replayed := l.replay()
	for _, records := range []string{
		`SELECT state FROM enrolments`,
		`SELECT body FROM evaluations ORDER BY key`,
		`SELECT tickets, messages, evidence, facts, reviews, decisions FROM journal ORDER BY key`,
	} {
		lived, livedErr := l.object(zoe).Query(records)
		again, againErr := replayed.Query(records)
		if livedErr != nil || againErr != nil || fmt.Sprint(lived) != fmt.Sprint(again) {
			t.Errorf("%s\nlived: %v %v\nreplayed: %v %v", records, lived, livedErr, again, againErr)
		}
	}
}
