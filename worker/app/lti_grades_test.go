package app_test

import (
	"strings"
	"testing"

	"stepwell/domain/calendar"
	"stepwell/worker/effect"
)

const refusalsPath = coursePath + "/lti/refusals"

var partlyRightComparing = obj{"cmp2": "c", "cmp3": "b", "name": "top", "halves": []string{"b"}, "whole": false}

// answerScores has the platform give every score this answer, or take them again for nil.
func (m *lms) answerScores(response *effect.Response) {
	m.intercept = func(path string, _ effect.Request) *effect.Response {
		if strings.Contains(path, "/scores") {
			return response
		}
		return nil
	}
}

func (m *lms) scoresPosted(column string) int { return m.calls["/columns/"+column+"/scores?type_id=1"] }

func TestAColumnFollowsTheBestScoreThroughCorrectionsRegradesAndRetakes(t *testing.T) {
	t.Parallel()
	m := withLMS(t)
	ann := m.arrive(m.graded("quiz", "comparing"))
	expect := func(grade string, posted int) {
		t.Helper()
		m.pass(5 * calendar.Second)
		m.wantGrade("quiz", "u1", grade)
		if m.scoresPosted("quiz") != posted {
			t.Errorf("%d scores were posted, want %d", m.scoresPosted("quiz"), posted)
		}
	}
	expect("none", 0)
	best := ann.quiz("comparing", partlyRightComparing).Get("evaluation.id").Str
	expect("40", 1)
	want(t, m.scores["quiz/u1"], `https://canvas\.instructure\.com/lti/submission`, `{"new_submission":false}`)
	ann.quiz("comparing", wrongComparing)
	expect("40", 1)

	ann.send("MENTOR_GRADED", "", obj{"evaluationId": best, "marks": []obj{{"id": "cmp3", "score": 0}}})
	expect("20", 2)
	m.publish(nil, with("questions", "whole", obj{"answer": false}))
	m.admin("POST", coursePath+"/regrades", obj{"questionId": "whole"})
	expect("40", 3)
	ann.send("RETAKE_STARTED", "", nil)
	expect("none", 4)
	if m.calls["/token"] != 1 {
		t.Errorf("%d access tokens were fetched", m.calls["/token"])
	}
}

func TestALinkToTheCourseGetsProgressAndALinkToALessonFullMarks(t *testing.T) {
	t.Parallel()
	m := withLMS(t)
	ann := m.arrive(m.graded("course", ""))
	m.pass(minute)
	m.wantGrade("course", "u1", "none")
	ann.quiz("comparing", rightComparing)
	ann.send("TASK_SUBMITTED", "parts", nil)
	m.pass(minute)
	progress := m.scores["course/u1"]
	if given := progress.Get("scoreGiven").Num; given <= 0 || given >= 100 || progress.Get("activityProgress").Str != "InProgress" {
		t.Errorf("the progress is %s", progress.Raw)
	}

	// What was done before a link is first opened counts too.
	m.arrive(m.graded("lesson", "parts"))
	m.arrive(m.graded("quiz", "comparing"))
	m.pass(minute)
	m.wantGrade("lesson", "u1", "100")
	m.wantGrade("quiz", "u1", "100")
}

func TestAColumnThatHasMovedGetsTheGradeAndTheOldOneNoMore(t *testing.T) {
	t.Parallel()
	m := withLMS(t)
	ann := m.arrive(m.graded("old", "comparing"))
	ann.quiz("comparing", partlyRightComparing)
	m.pass(minute)
	m.arrive(m.graded("new", "comparing"))
	m.pass(minute)
	m.wantGrade("new", "u1", "40")
	ann.quiz("comparing", rightComparing)
	m.pass(minute)
	m.wantGrade("new", "u1", "100")
	m.wantGrade("old", "u1", "40")
}

func TestTwoScoresWithinASecondBothCount(t *testing.T) {
	t.Parallel()
	m := withLMS(t)
	ann := m.arrive(m.graded("quiz", "comparing"))
	for _, given := range []obj{wrongComparing, partlyRightComparing, rightComparing} {
		ann.quiz("comparing", given)
		m.pass(10)
	}
	m.pass(calendar.Second)
	m.wantGrade("quiz", "u1", "100")
}

func TestOnlyTheNewestScoreIsSentAfterAnOutage(t *testing.T) {
	t.Parallel()
	for _, status := range []int{401, 429, 503} {
		m := withLMS(t)
		ann := m.arrive(m.graded("quiz", "comparing"))
		m.answerScores(says(status, nil))
		ann.quiz("comparing", partlyRightComparing)
		m.pass(10 * calendar.Second)
		if m.scoresPosted("quiz") < 2 {
			t.Errorf("a %d was not tried again", status)
		}
		ann.quiz("comparing", rightComparing)
		m.pass(calendar.Hour)
		want(t, m.all(refusalsPath), "#.retrying", "[true]")
		m.wantCheck("lti", "failed", `1 in "fractions"`)

		m.answerScores(nil)
		posted := m.scoresPosted("quiz")
		m.pass(calendar.Hour)
		m.wantGrade("quiz", "u1", "100")
		want(t, m.all(refusalsPath), "#", "0")
		if since := m.scoresPosted("quiz") - posted; since != 1 {
			t.Errorf("%d scores followed a %d", since, status)
		}
	}
}

func TestAnAccessTokenThatIsWithdrawnIsReplacedAtOnce(t *testing.T) {
	t.Parallel()
	m := withLMS(t)
	ann := m.arrive(m.graded("quiz", "comparing"))
	ann.quiz("comparing", partlyRightComparing)
	m.pass(minute)
	clear(m.scopes)
	ann.quiz("comparing", rightComparing)
	m.pass(0)
	m.wantGrade("quiz", "u1", "100")
}

func TestAStaleTimestampIsTakenAsDone(t *testing.T) {
	t.Parallel()
	m := withLMS(t)
	for user, response := range map[string]*effect.Response{
		"moodle": says(409, nil),
		"canvas": says(400, obj{"errors": obj{"message": "Provided timestamp of 1 before last updated timestamp of 2"}}),
		"edx":    says(400, obj{"timestamp": []string{"Score already exists for the provided timestamp"}}),
	} {
		m.answerScores(response)
		m.arrive(m.graded(user, "comparing"), obj{"sub": user}).quiz("comparing", rightComparing)
		m.pass(calendar.Hour)
		if posted, refused := m.scoresPosted(user), m.all(refusalsPath).Raw; posted != 1 || refused != "[]" {
			t.Errorf("%s was sent %d scores, and the refusals are %s", user, posted, refused)
		}
	}
}

func TestARefusedGradeIsShownToStaffWhoCanSendItAgain(t *testing.T) {
	t.Parallel()
	m := withLMS(t)
	m.wantCheck("lti", "ok", "")
	teacher := m.launch(asTeacher).token()
	ofLions := m.invite(adminToken, coursePath, "mia", obj{"role": "mentor", "groups": []string{"Lions"}})
	m.answerScores(says(422, obj{"message": "User not found in course or is not a student"}))
	for _, user := range []string{"u1", "u2"} {
		m.arrive(m.graded("quiz", "comparing"), obj{"sub": user}).quiz("comparing", rightComparing)
	}
	m.pass(calendar.Hour)
	refused := m.all(refusalsPath + "?limit=1")
	want(t, refused, "#.[name,taskId,retrying]", `[["Ann Roe","comparing",false],["Ann Roe","comparing",false]]`)
	if reason := refused.Get(
		"0.reason",
	).Str; !strings.Contains(reason, "422") || !strings.Contains(reason, "not a student") ||
		m.scoresPosted("quiz") != 2 {
		t.Errorf("after %d scores the reason is %q", m.scoresPosted("quiz"), reason)
	}
	m.wantCheck("lti", "warning", `2 in "fractions"`)
	want(t, m.ok(m.call(ofLions, "GET", refusalsPath, nil)), "items", "[]")
	want(t, m.ok(m.call(ofLions, "POST", coursePath+"/lti/resends", nil)), "count", "0")

	resend := func() {
		want(t, m.ok(m.call(teacher, "POST", coursePath+"/lti/resends", nil)), "[count,more]", "[2,false]")
		m.pass(minute)
	}
	resend()
	want(t, m.all(refusalsPath), "#", "2")
	m.answerScores(nil)
	resend()
	m.wantGrade("quiz", "u2", "100")
	m.wantCheck("lti", "ok", "")
}

func TestAGradeIsGivenUpOnAfterDaysAndThenLeftForStaff(t *testing.T) {
	t.Parallel()
	m := withLMS(t)
	m.answerScores(says(503, nil))
	m.arrive(m.graded("quiz", "comparing")).quiz("comparing", rightComparing)
	m.pass(5 * minute)
	want(t, m.all(refusalsPath), "#", "0")
	m.pass(3 * day)
	want(t, m.all(refusalsPath), "#.retrying", "[false]")
}

func TestNoGradeGoesToAPrivateAddressOrToAPlatformThatHasLostTheCourse(t *testing.T) {
	t.Parallel()
	m := withLMS(t)
	private := obj{agsClaim: obj{"scope": []string{agsScope}, "lineitem": "https://localhost/columns/1"}}
	m.arrive(m.graded("quiz", "comparing"), private, obj{"sub": "u2"}).quiz("comparing", rightComparing)
	m.pass(minute)
	want(t, m.all(refusalsPath), "#.reason", `["the platform's gradebook has no public https address"]`)

	ann := m.arrive(m.graded("quiz", "comparing"))
	narrowed := m.registration()
	narrowed["courses"] = []string{"art"}
	m.admin("PUT", platformsPath+"/"+m.id, narrowed)
	ann.quiz("comparing", rightComparing)
	m.pass(minute)
	m.wantGrade("quiz", "u1", "none")
}

func TestTheLinkIsExportedRestoredAndErased(t *testing.T) {
	t.Parallel()
	const user = "the-platforms-own-id"
	m := withLMS(t)
	ann := m.arrive(m.graded("quiz", "comparing"), obj{"sub": user})
	ann.quiz("comparing", partlyRightComparing)
	m.pass(minute)
	want(t, m.admin("GET", "/v1/learners/"+ann.id+"/export", nil), "courses.0.lti.[userId,columns.0.grade.score]", `["`+user+`",40]`)

	backup := ann.backUp("")
	ann.quiz("comparing", rightComparing)
	m.pass(minute)
	m.ok(ann.restore(backup, "?replace=true"))
	m.arrive(m.graded("quiz", "comparing"), obj{"sub": user})
	m.pass(minute)
	m.wantGrade("quiz", user, "40")

	m.answerScores(says(401, nil))
	ann.quiz("comparing", rightComparing)
	m.pass(minute)
	ann.erase()
	posted := m.scoresPosted("quiz")
	m.pass(day)
	files, _ := m.object(ann.id).Query(`SELECT content FROM files`)
	if len(files) > 0 || strings.Contains(m.dumpD1(), ann.id) || m.d1(`SELECT * FROM lti_refusals`) != "[]" ||
		m.scoresPosted("quiz") != posted {
		t.Errorf("the erasure left the files %v, a row or a grade on its way", files)
	}
	returned := m.arrive(obj{"sub": user})
	want(t, m.ok(m.call(returned.token, "GET", returned.path+"/evaluations", nil)), "items", "[]")
}

func TestARestoredSchoolKeepsItsPlatformsItsKeyAndItsRefusals(t *testing.T) {
	t.Parallel()
	m := withLMS(t)
	m.answerScores(says(422, nil))
	m.arrive(m.graded("quiz", "comparing")).quiz("comparing", rightComparing)
	m.pass(minute)
	keys := m.admin("GET", "/v1/lti/jwks", nil).Raw

	m.platform = m.moved()
	if after := m.admin("GET", "/v1/lti/jwks", nil).Raw; after != keys || m.rsa.made > 0 {
		t.Errorf("the keys were %s, and are %s", keys, after)
	}
	m.answerScores(nil)
	want(t, m.admin("POST", coursePath+"/lti/resends", nil), "count", "1")
	m.pass(minute)
	m.wantGrade("quiz", "u1", "100")
}

func TestALearnerWhoCameAnotherWayCostsNoQueryForALink(t *testing.T) {
	t.Parallel()
	m := withLMS(t)
	bo := m.enrol("bo")
	m.object("bo").fail = func(statement string, args []any) error {
		if strings.Contains(statement, "FROM files") || strings.Contains(statement, "INTO outbox") {
			t.Errorf("ran %s with %v", statement, args)
		}
		return nil
	}
	bo.quiz("comparing", rightComparing)
	m.pass(minute)
	if m.rsa.made > 0 {
		t.Error("a key was made")
	}
}
