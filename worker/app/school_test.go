package app_test

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"stepwell/d1"
	"stepwell/domain/calendar"
	"stepwell/domain/encode"
)

// schoolPage is one reply in a school's backup, with the route that takes it back.
type schoolPage struct {
	path string
	body json.RawMessage
}

// backUpSchool reads the pages in the order in which they are restored.
func (p *platform) backUpSchool() (pages []schoolPage) {
	p.t.Helper()
	var paths, learners []string
	for _, table := range p.admin("GET", "/v1/school", nil).Get("tables").Array() {
		paths = append(paths, "/v1/school/tables/"+table.Str)
	}
	for _, id := range p.all("/v1/school/tables/learners").Get("#.id").Array() {
		learners = append(learners, "/v1/school/learners/"+url.PathEscape(id.Str))
	}
	slices.Sort(learners)
	for _, path := range append(paths, slices.Compact(learners)...) {
		for after, more := "", true; more; more = after != "" {
			page := p.admin("GET", path+"?after="+after, nil)
			pages = append(pages, schoolPage{path, json.RawMessage(page.Raw)})
			after = page.Get("next").Str
		}
	}
	return pages
}

// emptyTwin returns an empty deployment with the same settings, a moment later.
func (p *platform) emptyTwin() *platform {
	twin := newPlatform(p.t, p.settings)
	twin.now, twin.fetch = p.now.Add(calendar.Second), p.fetch
	return twin
}

func (p *platform) advanceRestore(id string, finished bool) reply {
	return p.call(adminToken, "PUT", "/v1/school/restore", obj{"id": id, "format": 2, "finished": finished})
}

func (p *platform) sendPages(pages []schoolPage) {
	p.t.Helper()
	for _, page := range pages {
		p.admin("PUT", page.path+"?restore=b", page.body)
	}
}

// moved returns an empty deployment onto which the school has been restored.
func (p *platform) moved() *platform {
	p.t.Helper()
	twin := p.emptyTwin()
	twin.ok(twin.advanceRestore("b", false))
	twin.sendPages(p.backUpSchool())
	twin.ok(twin.advanceRestore("b", true))
	return twin
}

// on returns the same learner on another deployment.
func (l *learner) on(p *platform) *learner {
	return &learner{platform: p, id: l.id, path: l.path, token: l.token, events: l.events}
}

var clockReadings = regexp.MustCompile(`"(exportedAt":"[^"]*"|ageSeconds":\d+),`)

// report downloads a report, without what only tells the time.
func (p *platform) report(path string) string {
	p.t.Helper()
	file, _ := p.download(adminToken, path)
	return clockReadings.ReplaceAllString(file, "")
}

func wantSameReports(t *testing.T, from, to *platform, paths ...string) {
	t.Helper()
	for _, path := range paths {
		if before, after := from.report(path), to.report(path); before != after {
			t.Errorf("%s was\n%.3000s\nand is\n%.3000s", path, before, after)
		}
	}
}

func TestASchoolsBackupAccountsForEveryTable(t *testing.T) {
	t.Parallel()
	l := school(t, nil)
	// The objects and the cron fill all these again but the last, which describes the deployment itself.
	accounted := strings.Fields("directory first_answers intake knowledge_changes " +
		"evidence tickets tallies mentions calibration_progress calibration_jobs file_totals school_restore")
	accounted = append(accounted, "previews") // They are meant to leave no trace.
	// These are a day's count of links, and the deployment's own failures.
	accounted = append(accounted, "sign_in_links", "unsent_mail")
	for _, table := range d1.Tables {
		accounted = append(accounted, table.Name)
	}
	const others = `SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite_%%'
		AND name NOT IN (SELECT value FROM json_each('%s'))`
	if left := l.d1(fmt.Sprintf(others, encode.JSON(accounted))); left != "[]" {
		t.Errorf("D1 has the tables %s, which no backup holds", left)
	}
	inObject := strings.Fields(
		"learner sign_outs erasures early_tokens enrolments journal evaluations files timers outbox drafts strays parts")
	if left, err := l.object(zoe).Query(fmt.Sprintf(others, encode.JSON(inObject))); err != nil || len(left) > 0 {
		t.Errorf("an object has the tables %s, which no backup holds: %v", left, err)
	}
}

func TestARestoredSchoolHasEveryRowOfD1(t *testing.T) {
	t.Parallel()
	l := school(t, nil)
	// These take several pages, with text that JSON must escape and keys that read as numbers.
	l.publish(nil, with("tasks", "parts", obj{"body": strings.Repeat(`"Части" \ `, 5000)}))
	l.d1(`WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 4500)
		INSERT INTO fingerprints SELECT 'fractions', 'recipe', i, 1 FROM n`)
	for i := range 120 {
		l.admin("POST", coursePath+"/knowledge", obj{"question": fmt.Sprint(i), "answer": strings.Repeat("<é\"\n", 1000)})
	}
	l.signOut(l.issue("mentor", "mia", "fractions"))
	l.admin("POST", "/v1/tokens/revocations", obj{"role": "mentor", "subject": "007"})

	twin := l.moved()
	// A row's seq says only which sync brought it.
	const dropIncidentals = `DROP TABLE school_restore; UPDATE facts SET seq = 0; UPDATE tickets SET seq = 0;
		UPDATE evidence SET seq = 0; UPDATE first_answers SET seq = 0; UPDATE intake SET changes = ''`
	twin.d1(dropIncidentals)
	l.d1(dropIncidentals)
	// Rows may have arrived in another order.
	lines := func(p *platform) []string { return slices.Sorted(strings.Lines(p.dumpD1())) }
	if difference := cmp.Diff(lines(l.platform), lines(twin)); difference != "" {
		t.Errorf("D1 differs:\n%.2000s", difference)
	}
}

func TestASchoolIsRestoredOnlyOntoAnEmptyDeployment(t *testing.T) {
	t.Parallel()
	l := school(t, nil)
	pages, stored := l.backUpSchool(), l.dumpD1()
	wantRefusal(t, l.advanceRestore("b", false), 409, "school_exists")
	for _, page := range pages {
		wantRefusal(t, l.call(adminToken, "PUT", page.path+"?restore=b", page.body), 409, "not_restoring")
	}
	if l.dumpD1() != stored {
		t.Error("a refused restore changed D1")
	}

	twin := l.emptyTwin()
	wantRefusal(t, twin.call(adminToken, "PUT", "/v1/school/restore", obj{"id": "b", "format": 3}), 422, "invalid")
	twin.ok(twin.advanceRestore("b", false))
	damaged := obj{"items": []obj{{"id": "fractions", "version": "1"}}}
	want(t, twin.call(adminToken, "PUT", "/v1/school/tables/courses?restore=b", damaged), "errors.0.path", `"items[0].version"`)
	wantRefusal(t, twin.call(adminToken, "PUT", "/v1/school/learners/bo?restore=b", pages[len(pages)-1].body), 422, "invalid")
	twin.sendPages(pages[:len(pages)-1])

	// Until it is finished, nothing else may take the place of what is still to come.
	wantRefusal(t, twin.advanceRestore("another", false), 409, "school_exists")
	wantRefusal(t, twin.call(adminToken, "GET", "/v1/school", nil), 409, "restore_under_way")
	wantRefusal(t, twin.call(adminToken, "PUT", "/v1/courses/other", otherCourse), 409, "restore_under_way")
	enrolment := obj{"learnerId": zoe, "profile": obj{"name": zoe}}
	wantRefusal(t, twin.call(adminToken, "POST", coursePath+"/learners", enrolment), 409, "restore_under_way")

	twin.sendPages(pages)
	twin.ok(twin.advanceRestore("b", true))
	want(t, twin.advanceRestore("b", false), "finished", "true")
	wantSameReports(t, l.platform, twin, coursePath+"/report.csv", coursePath+"/usage", zoesPath+"/export")
	wantStatus(t, twin.enrol("new").token, &learner{platform: twin, path: coursePath + "/learners/new"}, 200)
}

func TestARepeatedPartKeepsLaterWorkAndUndoesNoErasure(t *testing.T) {
	t.Parallel()
	l := school(t, nil)
	pages, twin := l.backUpSchool(), l.emptyTwin()
	part := pages[len(pages)-1]
	twin.ok(twin.advanceRestore("b", false))
	twin.sendPages(pages)
	l = l.on(twin)

	l.quiz("comparing", rightComparing)
	history := l.history()
	want(t, l.admin("PUT", part.path+"?restore=b", part.body), "leftOut", "false")
	if !slices.Equal(l.history(), history) {
		t.Error("the repeat changed the history")
	}
	l.erase()
	want(t, l.admin("PUT", part.path+"?restore=b", part.body), "leftOut", "true")
	wantErased(t, l)
}

func TestVoidTokensStayVoidInARestoredSchool(t *testing.T) {
	t.Parallel()
	ann := start(t, nil)
	revoked, erased, renewed := ann.enrol("revoked"), ann.enrol("erased"), ann.enrol("renewed")
	mentor, revokedMentor := ann.issue("mentor", "mia", "fractions"), ann.issue("mentor", "max", "fractions")
	mentorsLink, annsLink := ann.issue("mentor", "mia", "fractions"), ann.issue("learner", "ann", "fractions")
	strangers := ann.issue("learner", "stranger", "fractions")
	ann.signOut(ann.beginSession(mentorsLink))
	ann.signOut(ann.beginSession(annsLink))
	for subject, role := range map[string]string{"max": "mentor", "revoked": "learner", "stranger": "learner"} {
		ann.admin("POST", "/v1/tokens/revocations", obj{"role": role, "subject": subject})
	}
	erased.erase()
	renewed.erase()
	successor := ann.enrol("renewed")

	// What the first deployment knew must come through a second move too.
	twin := ann.moved().moved()
	for _, token := range []string{revokedMentor, mentorsLink, annsLink} {
		wantStatus(t, token, ann.on(twin), 401)
	}
	wantStatus(t, revoked.token, revoked.on(twin), 401)
	wantStatus(t, renewed.token, successor.on(twin), 401)
	for id, token := range map[string]string{"erased": erased.token, "stranger": strangers} {
		newcomer := twin.enrol(id)
		wantStatus(t, token, newcomer, 401)
		wantStatus(t, newcomer.token, newcomer, 200)
	}
	wantStatus(t, successor.token, successor.on(twin), 200)
	wantStatus(t, mentor, ann.on(twin), 200)
	wantStatus(t, ann.token, twin.enrolIn("other", "ann", obj{"name": "ann"}), 200)
}

func TestARestoredSchoolKnowsWhoWroteWhatAndWhoWasErased(t *testing.T) {
	t.Parallel()
	author, copier := copying(t, zoe)
	oldBackup := copier.backUp("")
	want(t, copier.admin("GET", "/v1/school/learners/cam", nil), "named", `["`+zoe+`"]`)

	twin := copier.moved()
	late := twin.enrol("late")
	late.handInTexts("x")
	for _, l := range []*learner{copier.on(twin), late} {
		if !strings.Contains(l.reasons(), zoe) {
			t.Errorf("the doubt over %s is %s", l.id, l.reasons())
		}
	}
	author.on(twin).erase()
	wantForgotten(t, copier.on(twin), "zoe@")

	// Only the old deployment's objects know of this erasure.
	author.erase()
	copier = copier.on(copier.moved())
	copier.ok(copier.restore(oldBackup, "?replace=true"))
	wantForgotten(t, copier, "zoe@")
}

func TestTheLLMsTrustArrivesBeforeAnyLearner(t *testing.T) {
	t.Parallel()
	s, _ := earnTrust(t)
	pages := s.backUpSchool()
	firstLearner := slices.IndexFunc(pages, func(p schoolPage) bool { return strings.Contains(p.path, "/school/learners/") })
	s.platform = s.emptyTwin()
	s.ok(s.advanceRestore("b", false))
	for _, batch := range [][]schoolPage{pages[:firstLearner], pages[firstLearner:]} {
		s.sendPages(batch)
		s.wantTrust("[marksStand,passing.agreed,failing.agreed]", "[true,12,13]")
	}
}

func TestALearnerWhoPassesTheLimitOfABackupMovesInParts(t *testing.T) {
	t.Parallel()
	l := school(t, nil)
	name := l.list("evaluations").Get("2.id").Str + "/notes"
	for position := 1; position <= 30; position++ {
		noise := make([]byte, 210<<10)
		_, _ = rand.Read(noise)
		if _, err := l.object(zoe).Query(`INSERT INTO files VALUES (?, ?, ?)`, name, position, string(encode.JSON(noise))); err != nil {
			t.Fatal(err)
		}
	}
	wantRefusal(t, l.call(adminToken, "GET", l.backupPath(), nil), 413, "too_large")
	const files = `SELECT content FROM files ORDER BY name, position`
	before, _ := l.object(zoe).Query(files)
	after, _ := l.moved().object(zoe).Query(files)
	if len(before) < 30 || !slices.EqualFunc(before, after, slices.Equal) {
		t.Errorf("the files had %d rows and have %d, or their content differs", len(before), len(after))
	}
}
