package app_test

import (
	"fmt"
	"maps"
	"testing"

	"stepwell/domain/calendar"
)

const calibrationRows = `SELECT number, baseline, figures, correction FROM calibrations`

// teach has learners take a quiz in which nearly all get one question wrong and the others right.
func (p *platform) teach(prefix string, learners int) {
	p.t.Helper()
	for i := range learners {
		given := maps.Clone(rightComparing)
		if i%9 > 0 {
			given["cmp3"] = wrongComparing["cmp3"]
		}
		p.enrol(fmt.Sprint(prefix, i)).quiz("comparing", given)
	}
	p.pass(calendar.Minute)
}

func taught(t *testing.T) *platform {
	t.Helper()
	p := newPlatform(t, nil)
	p.publish(nil, unlocked("comparing"))
	p.teach("first", 40)
	return p
}

// crowded returns a course whose calibration takes four slices. Its first learner alone has more than a page.
func crowded(t *testing.T) *platform {
	t.Helper()
	p := newPlatform(t, nil)
	p.publish(nil)
	p.d1(`WITH RECURSIVE n (i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 149999)
		INSERT INTO evidence SELECT max(1, i / 700 - 15), i / 5, 0, 5, json_group_object('q' || (i % 7), json_object('add', i * i % 11 > i % 7))
		FROM n GROUP BY i / 5;
		INSERT INTO learners (number, course, id, incarnation, enrolled_at, summary)
		SELECT DISTINCT learner, 'fractions', learner, learner, 0, '{}' FROM evidence;
		INSERT INTO intake VALUES ('fractions', 150000, '')`)
	return p
}

func (p *platform) cron() {
	p.t.Helper()
	p.pass(10 * calendar.Minute)
	if err := p.sweep(); err != nil {
		p.t.Fatal(err)
	}
}

func (p *platform) wantRows(query, want string) {
	p.t.Helper()
	if got := p.d1(query); got != want {
		p.t.Errorf("%s gives %s, want %s", query, got, want)
	}
}

func TestACourseIsCalibratedOnlyWhenEnoughIsNew(t *testing.T) {
	t.Parallel()
	p := taught(t)
	const fitted = `SELECT number, figures ->> 'answers', figures ->> 'heldOutAnswers' FROM calibrations`
	p.cron()
	p.wantRows(fitted, "[[1 160 40]]")

	p.teach("few", 10)
	const progress = `SELECT * FROM calibration_progress`
	before := p.d1(progress)
	p.cron()
	p.wantRows(progress, before)

	p.publish(obj{"title": "The same weights"}, unlocked("comparing"))
	p.cron()
	p.wantRows(`SELECT version, (SELECT count(*) FROM calibrations) FROM calibration_progress`, "[[2 1]]")

	p.teach("many", 30)
	p.cron()
	p.wantRows(fitted, "[[1 160 40] [2 325 75]]")
	p.wantRows(`SELECT * FROM calibration_jobs`, "[]")
}

func TestAnAuthorsNewWeightsAreTheBaselineToBeat(t *testing.T) {
	t.Parallel()
	p := taught(t)
	p.cron()
	none := []int{0, 0, 0}
	weights := obj{"bias": 5, "skillRight": none, "skillWrong": none, "overallRight": none, "overallWrong": none, "items": obj{"cmp3": -7}}
	p.publish(obj{"weights": weights})
	p.cron()
	p.wantRows(`SELECT version, (SELECT count(*) FROM calibrations) FROM calibration_progress`, "[[2 1]]")

	delete(weights, "items")
	p.publish(obj{"weights": weights})
	p.cron()
	p.wantRows(`SELECT count(DISTINCT baseline) FROM calibrations`, "[[2]]")
}

func TestACalibrationSurvivesOutagesRestartsAndRivalRuns(t *testing.T) {
	t.Parallel()
	calm := crowded(t)
	calm.cron()
	calm.wantRows(`SELECT job ->> 'stage', (SELECT count(*) FROM calibrations) FROM calibration_jobs`, "[[trying 0]]")
	calm.cron()
	// The first learner is cut to a page, and every other answer is read once.
	calm.wantRows(`SELECT (figures ->> 'answers') + (figures ->> 'heldOutAnswers') FROM calibrations`, "[[148100]]")

	p := crowded(t)
	p.beforeBatch = func() { p.d1Down = true }
	if p.app.Sweep(t.Context()) == nil {
		t.Error("a slice was saved while D1 was down")
	}
	p.d1Down = false
	p.restart()
	// While one run is about to save its first slice, others do the whole job.
	p.beforeBatch = func() {
		p.cron()
		p.restart()
		p.cron()
	}
	p.cron()
	p.wantRows(calibrationRows, calm.d1(calibrationRows))
	p.wantRows(`SELECT * FROM calibration_jobs`, "[]")
}

func TestARestoredSchoolKeepsItsCalibration(t *testing.T) {
	t.Parallel()
	p := taught(t)
	p.cron()
	twin := p.moved()
	twin.cron()
	twin.wantRows(calibrationRows, p.d1(calibrationRows))
	twin.teach("next", 40)
	twin.cron()
	twin.wantRows(`SELECT number FROM calibrations`, "[[1] [2]]")
}

// expected returns the score that the rules expect of a new learner in the quiz.
func (p *platform) expected(learner string) string {
	p.t.Helper()
	p.enrol(learner).quiz("comparing", rightComparing)
	rows, err := p.object(learner).Query(`SELECT body ->> 'expected' FROM evaluations`)
	if err != nil {
		p.t.Fatal(err)
	}
	return rows[0][0]
}

func TestACalibrationReachesLearnersAndStaffUntilTheAuthorsWeightsChange(t *testing.T) {
	t.Parallel()
	p := taught(t)
	insights := func() reply { return p.admin("GET", coursePath+"/insights", nil) }
	want(t, insights(), "calibration", "null")
	byDefault := p.expected("before")

	// The cron runs in another isolate.
	serving := p.app
	p.restart()
	p.cron()
	p.app = serving
	p.pass(calendar.Minute)
	calibrated := p.expected("after")
	if calibrated <= byDefault {
		t.Errorf("an easy quiz is expected to give %s, and was expected to give %s", calibrated, byDefault)
	}
	shown := insights().Get("calibration")
	want(t, shown, "[answers,learners,heldOutAnswers]", "[165,33,40]")
	if shown.Get("logLossAfter").Num >= shown.Get("logLossBefore").Num {
		t.Errorf("staff see %s", shown.Raw)
	}

	p.publish(obj{"title": "The same weights"}, unlocked("comparing"))
	if got := p.expected("later"); got != calibrated {
		t.Errorf("a new version expects %s, want %s", got, calibrated)
	}
	none := []int{0, 0, 0}
	p.publish(
		obj{"weights": obj{"skillRight": none, "skillWrong": none, "overallRight": none, "overallWrong": none}},
		unlocked("comparing"),
	)
	want(t, insights(), "calibration", "null")
	if got := p.expected("last"); got != "0.5" {
		t.Errorf("weights of zero expect %s", got)
	}
}

func TestAJournalReplaysAcrossCalibrations(t *testing.T) {
	t.Parallel()
	p := taught(t)
	l := p.enrol("ann")
	l.quiz("comparing", wrongComparing)
	p.cron()
	l.quiz("comparing", wrongComparing)
	p.teach("next", 40)
	p.cron()
	p.pass(calendar.Minute)
	p.d1Down = true
	l.quiz("comparing", rightComparing)
	p.d1Down = false
	p.pass(3 * calendar.Day)

	numbers, err := l.object(l.id).Query(`SELECT DISTINCT coalesce(input ->> 'calibration', 0) FROM journal ORDER BY key`)
	if err != nil || fmt.Sprint(numbers) != "[[0] [1] [2]]" {
		t.Fatalf("the journal names the calibrations %v: %v", numbers, err)
	}
	replayed := l.replay()
	for _, records := range []string{`SELECT state FROM enrolments`, `SELECT decisions FROM journal ORDER BY key`} {
		lived, livedErr := l.object(l.id).Query(records)
		again, againErr := replayed.Query(records)
		if livedErr != nil || againErr != nil || fmt.Sprint(lived) != fmt.Sprint(again) {
			t.Errorf("%s\nlived: %v %v\nreplayed: %v %v", records, lived, livedErr, again, againErr)
		}
	}
}
