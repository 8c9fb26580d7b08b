package app_test

import (
	"encoding/json"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"stepwell/domain/calendar"
	"stepwell/worker/effect"
)

// releasedSchool is the SQLite files that a release of format 1 left under wrangler, with that release's reports.
// It has two courses, three versions of one, a regrade, knowledge, tickets, copied work, and learners who are
// withdrawn, revoked and erased. It was stopped with a mark, an attempt of version 1 and a webhook in flight.
const releasedSchool = "testdata/school/format-1.json"

// outsideWorld is what was outside that school.
type outsideWorld struct {
	// Tokens has a learner's under the course and the id.
	Tokens map[string]string
	// Delivered holds the ids of the webhooks and statements that had arrived, and Waiting those of the webhooks that had not.
	Delivered, Waiting []string
}

func TestASchoolOfTheLastFormatOpensWholeAndMoves(t *testing.T) {
	t.Parallel()
	var world outsideWorld
	if data, err := os.ReadFile(releasedSchool); err != nil || json.Unmarshal(data, &world) != nil {
		t.Fatalf("%s cannot be read: %v", releasedSchool, err)
	}
	ann, g := restoreGolden(t, releasedSchool)
	maps.Copy(ann.settings, withWebhook)
	ann.settings["XAPI_ENDPOINT"] = recordStore
	ann.restart()

	// The backup comes first, so that it is what wakes each object.
	twin := ann.moved()
	for path, then := range g.Views {
		wantKept(t, path+": ", gjson.ParseBytes(then), asStored(path, ann.report(path)))
	}
	wantSameReports(t, ann.platform, twin, slices.Collect(maps.Keys(g.Views))...)

	ann = ann.on(twin)
	wantWorkToGoOn(t, ann, world)
	wantStatus(t, world.Tokens["revokedMentor"], ann, 401)
	wantStatus(t, world.Tokens["fractions bo"], &learner{platform: twin, path: coursePath + "/learners/bo"}, 401)
	wantStatus(t, world.Tokens["fractions gone@example.org"], twin.enrol("gone@example.org"), 401)
	wantStatus(t, world.Tokens["mentor"], ann, 200)
	wantStatus(t, world.Tokens["fractions ann"], ann, 200)
}

// asStored returns a report as the fixture has it, where a sheet is one string.
func asStored(path, report string) gjson.Result {
	if strings.HasSuffix(path, ".csv") {
		return gjson.Result{Type: gjson.String, Str: report, Raw: report}
	}
	return gjson.Parse(report)
}

// wantWorkToGoOn checks that what was in flight is finished, and that nothing which had been delivered is sent again.
func wantWorkToGoOn(t *testing.T, ann *learner, world outsideWorld) {
	t.Helper()
	sent := map[string]int{}
	ann.fetch = func(r effect.Request) (effect.Response, error) {
		sent[r.Header["webhook-id"]]++
		for _, id := range gjson.GetBytes(r.Body, "#.id").Array() {
			sent[id.Str]++
		}
		return fullMarks(r)
	}
	want(t, ann.list("evaluations"), "@reverse.0.[taskId,status]", `["explain","pending"]`)
	ann.pass(10 * calendar.Minute)
	want(t, ann.list("evaluations"), "@reverse.0.marks.0.suggested.score", "1")
	for _, id := range world.Waiting {
		if sent[id] != 1 {
			t.Errorf("the waiting webhook %s was sent %d times", id, sent[id])
		}
	}
	for _, id := range world.Delivered {
		if sent[id] > 0 {
			t.Errorf("%s was sent again", id)
		}
	}

	// The attempt keeps its version and its hint, and is marked by the regrade.
	cy := &learner{platform: ann.platform, path: coursePath + "/learners/cy%2F..%2F%C3%A9:%2A"}
	want(t, cy.get("/tasks/adding"), `[courseVersion,questions.#(id=="add3").hints.left]`, "[1,0]")
	want(t, cy.quiz("adding", obj{"add2": "b", "add3": "a", "add4": "c"}), `evaluation.marks.#(id=="add2").score`, "1")
}
