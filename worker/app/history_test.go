package app_test

// These tests are about what the routes show of a learner's past once marks are corrected and the course has moved on.

import (
	"net/http"
	"strings"
	"testing"

	"stepwell/domain/calendar"
	"stepwell/domain/encode"
	"stepwell/worker/effect"
)

// read gets one of the learner's routes with their own token.
func (l *learner) read(suffix string) reply {
	l.t.Helper()
	return l.ok(l.call(l.token, "GET", l.path+suffix, nil))
}

// ownQuiz answers a quiz with the learner's own token, and names no version of the course.
func (l *learner) ownQuiz(task string, given obj) reply {
	return l.call(l.token, "POST", l.path+"/events", obj{"type": "QUIZ_COMPLETED", "taskId": task, "data": answers(given)})
}

// remark has a mentor give one score to the questions of the evaluation in this reply.
func (l *learner) remark(handedIn reply, score float64, questions ...string) {
	l.t.Helper()
	var marks []obj
	for _, id := range questions {
		marks = append(marks, obj{"id": id, "score": score})
	}
	l.send("MENTOR_GRADED", "", obj{"evaluationId": handedIn.Get("evaluation.id").Str, "marks": marks})
}

func TestAMentorSeesTheKeyOfARegradeWhateverLaterVersionsDo(t *testing.T) {
	t.Parallel()
	template := obj{"variables": obj{"n": obj{"from": 1, "to": 9}}, "prompt": "Write {{n}}/10 as a decimal.", "answer": "n / 10"}
	for name, later := range map[string]func(obj){
		"it gains variables": with("questions", "dec1", template),
		"it has another key": with("questions", "dec1", obj{"answer": 7}),
		"it is removed":      withoutQuestion("dec1"),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			l := start(t, nil, with("questions", "dec1", obj{"answer": 0.2}))
			id := l.quiz("start", rightStart).Get("evaluation.id").Str
			l.publish(nil)
			l.admin("POST", regrades, obj{"questionId": "dec1"})
			l.publish(nil, later)

			view := l.ok(l.call(l.mentor("mia"), "GET", l.path+"/evaluations/"+id, nil))
			want(t, view, `questions.#(id=="dec1").prompt`, `"Write 1/2 as a decimal."`)
			want(t, view, `marks.#(id=="dec1").score`, "1")
			want(t, view, "keys.dec1.answer", "0.5")
		})
	}
}

// changeUnseen publishes an edit, and then does all sorts of things that do not show it to the learner.
func (l *learner) changeUnseen(edit ...func(obj)) {
	l.t.Helper()
	l.publish(nil, edit...)
	l.ok(l.call(l.mentor("mia"), "GET", l.path+"/tasks", nil))
	l.read("/messages")
	l.send("PROFILE_UPDATED", "", obj{"interests": []string{"baking"}})
	l.pass(3 * calendar.Day)
	l.restart()
}

func TestAnAssignedQuizIsMarkedAsItWasRead(t *testing.T) {
	t.Parallel()
	for _, route := range []string{"", "/tasks", "/tasks/start"} {
		t.Run("L"+route, func(t *testing.T) {
			t.Parallel()
			l := start(t, nil)
			l.read(route)
			l.changeUnseen(with("questions", "dec1", obj{"prompt": "Write 1/4 as a decimal.", "answer": 0.25}))
			want(t, l.ownQuiz("start", rightStart), "evaluation.[courseVersion,score]", "[1,1]")
		})
	}
}

func TestAQuizThatWasOnlyReadIsStaleUntilItIsReadAgain(t *testing.T) {
	t.Parallel()
	for _, route := range []string{"/tasks", "/tasks/adding"} {
		t.Run("L"+route, func(t *testing.T) {
			t.Parallel()
			l := start(t, nil, unlocked("adding"))
			l.read(route)
			l.changeUnseen(unlocked("adding"), with("questions", "add2", obj{"prompt": "What is 1/3 - 1/4?", "answer": "a"}))
			wantRefusal(t, l.ownQuiz("adding", addingRight), 409, "stale_course_version")

			l.read(route)
			want(t, l.ownQuiz("adding", addingAsKey), "evaluation.[courseVersion,score]", "[2,1]")
		})
	}
}

func TestALearnersRoutesLeaveOutWhatStaffWriteForEachOther(t *testing.T) {
	t.Parallel()
	const note = "Seems to be copying from a neighbour."
	l := start(t, nil)
	evaluation := l.quiz("start", rightStart).Get("evaluation.id").Str
	l.send("MENTOR_OBSERVED", "", obj{"indicator": "add", "score": 0, "note": note})
	l.send("APPEAL_REQUESTED", "", obj{"evaluationId": evaluation, "text": "Please look again."})
	l.pass(calendar.Minute)
	l.send("TICKET_CLAIMED", "", obj{"ticketId": l.all(coursePath + "/tickets").Get("0.id").Str})
	l.send("COURSE_CHECKPOINT", "", nil)

	routes := []string{
		"", "/course", "/tasks", "/model", "/evidence", "/evaluations", "/evaluations/" + evaluation,
		"/messages", "/reviews", "/events", "/decisions",
	}
	for _, forStaff := range []string{note, "TICKET_CLAIMED"} {
		if !strings.Contains(l.list("events").Raw, forStaff) {
			t.Errorf("staff cannot read %q", forStaff)
		}
		for _, route := range routes {
			if strings.Contains(l.read(route).Raw, forStaff) {
				t.Errorf("the learner reads %q in L%s", forStaff, route)
			}
		}
	}
}

func TestAVerifiersLongCommentReachesTheLearnerWhole(t *testing.T) {
	t.Parallel()
	check := obj{"type": "service", "service": "taster", "deliverable": "notes"}
	project := with("tasks", "recipe", obj{
		"deliverables": []obj{{"id": "notes", "type": "text"}},
		"rubric":       []obj{{"id": "method", "text": "The amounts are doubled", "indicator": "add", "check": check}},
	})
	for _, comment := range []string{strings.Repeat("a", 897), strings.Repeat("я", 5000)} {
		p := newPlatform(t, map[string]string{"SERVICES": `{"taster": {"url": "https://taster.example", "description": "Checks recipes"}}`})
		p.fetch = func(effect.Request) (effect.Response, error) {
			return effect.Response{Status: http.StatusOK, Body: encode.JSON(obj{"score": 0, "comment": comment})}, nil
		}
		p.publish(nil, unlocked("recipe"), project)
		l := p.enrol("ann")
		l.send("TASK_SUBMITTED", "recipe", obj{"deliverables": obj{"notes": "I doubled every amount."}})
		l.pass(calendar.Minute)

		want(t, l.read("/evaluations"), "items.0.marks.0.comment", `"`+comment+`"`)
		if !strings.Contains(l.read("/messages").Raw, comment) {
			t.Errorf("no message holds the comment of %d bytes", len(comment))
		}
	}
}

func TestALateGradeCountsInTheNextReviewAndNoOther(t *testing.T) {
	t.Parallel()
	l := start(t, nil, unlocked("explain"))
	review := func() {
		l.pass(calendar.Hour)
		l.send("COURSE_CHECKPOINT", "", nil)
	}
	handedIn := l.quiz("explain", obj{"why": "Because."})
	review()
	review()
	l.remark(handedIn, 0, "why")
	review()
	l.remark(handedIn, 0.1, "why")
	review()
	want(t, l.list("reviews"), "#.tooHard", `[[],[],["explain"],[]]`)
}

func TestOnlyTheNewestPassUsesAnAttemptWhenItIsMarkedDown(t *testing.T) {
	t.Parallel()
	ann := start(t, obj{"policy": obj{"maxAttempts": 1}}, unlocked("adding"))
	older := ann.quiz("adding", addingRight)
	ann.quiz("adding", addingRight)
	ann.remark(older, 0, "add2", "add3", "add4")
	want(t, ann.get("/tasks/adding"), "[passed,blocked]", "[true]")

	bob := ann.enrol("bob")
	bob.quiz("adding", addingRight)
	newer := bob.quiz("adding", addingRight)
	bob.remark(newer, 0, "add2", "add3", "add4")
	want(t, bob.get("/tasks/adding"), "[passed,blocked]", `[true,"attempts_used"]`)
}

func TestACorrectedPieceOfEvidenceSaysWhatItContradicts(t *testing.T) {
	t.Parallel()
	l := start(t, nil, unlocked("adding"))
	diagnostic := l.quiz("start", rightStart)
	l.pass(calendar.Minute)
	newest := l.quiz("adding", addingRight)
	l.remark(diagnostic, 0, "add1")
	want(t, l.list("evidence"), "@reverse.0.[score,contradicts]", "[0]")

	l.remark(diagnostic, 1, "add1")
	l.remark(newest, 0, "add4")
	evidence := l.list("evidence")
	contradicted := evidence.Get("@reverse.0.contradicts").Raw
	want(t, evidence, "#(id=="+contradicted+").[indicator,score]", `["add",1]`)
}
