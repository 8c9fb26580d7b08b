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
		INSERT INTO evidence SELECT 'fractions', max(1, i / 700 - 15), 'ev_x_' || i || '_1', 'e', 'quiz', 'q' || (i % 7), 'add', 'quiz',
			strftime('%Y-%m-%dT%H:%M:%SZ', i, 'unixepoch'), 1, 1, 1, i * i % 11 > i % 7, NULL FROM n`)
	p.d1(`INSERT INTO calibration_progress (course, pieces) VALUES ('fractions', 150000)`)
	return p
}

func (p *platform) cron() {
	p.t.Helper()
	p.pass(10 * calendar.Minute)
	if err := p.app.Sweep(p.t.Context()); err != nil {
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
