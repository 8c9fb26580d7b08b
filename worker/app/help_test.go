package app_test

import "testing"

// guided returns a learner whose quiz has a question with one hint, two steps and a solution.
func guided(t *testing.T, attempts int, edit ...func(obj)) *learner {
	t.Helper()
	options := []obj{{"id": "a", "text": "Smaller"}, {"id": "b", "text": "Larger", "feedback": "More people share it."}}
	help := with("questions", "cmp2", obj{
		"solution": "Fewer pieces are larger pieces.",
		"steps": []obj{
			{"id": "read", "prompt": "Both cakes are the same size."},
			{
				"id":          "size",
				"type":        "choice",
				"prompt":      "More pieces are?",
				"options":     options,
				"keepOrder":   true,
				"answer":      "a",
				"explanation": "Yes.",
			},
		},
	})
	return start(t, obj{"policy": obj{"solutions": "afterAttempts", "maxAttempts": attempts}}, append(edit, help)...)
}

func TestAStepIsInItsReplyAndThenInTheTaskWithoutItsKey(t *testing.T) {
	t.Parallel()
	const asked = `"id":"size","type":"choice","prompt":"More pieces are?","options":[{"id":"a","text":"Smaller"},{"id":"b","text":"Larger"}]`
	l := guided(t, 1)
	hint := func() reply { return l.send("HINT_REQUESTED", "comparing", obj{"questionId": "cmp2"}) }
	answer := func(given string) reply {
		return l.try("STEP_ANSWERED", "comparing", obj{"questionId": "cmp2", "stepId": "size", "answer": given})
	}
	want(t, l.get("/tasks/comparing"), "questions.0.steps", `{"left":2}`)
	wantRefusal(t, answer("a"), 409, "step_not_shown")
	hint()
	want(t, hint(), "[hint,step.id,step.type]", `["Both cakes are the same size.","read"]`)
	want(t, hint(), "step", "{"+asked+"}")

	want(t, answer("c"), "errors.0.path", `"data.answer"`)
	want(t, answer("b"), "step.[id,correct,feedback]", `["size",false,"More people share it."]`)
	want(t, l.get("/tasks/comparing"), "questions.0.steps.shown.1", "{"+asked+`,"correct":false}`)
	want(t, answer("a"), "step.[correct,feedback]", `[true,"Yes."]`)
	want(t, l.get("/tasks/comparing"), "[attempt,questions.0.steps.shown.1.correct]", "[1,true]")
}

func TestASolutionIsShownOnlyOnceAskedForAndOutlastsARestore(t *testing.T) {
	t.Parallel()
	const solution = `"Fewer pieces are larger pieces."`
	l := guided(t, 1)
	request := obj{"questionId": "cmp2"}
	wantRefusal(t, l.try("SOLUTION_REQUESTED", "comparing", request), 409, "solution_locked")
	work := "/evaluations/" + l.quiz("comparing", nil).Get("evaluation.id").Str
	want(t, l.get(work), "questions.0.[solutionOpen,solution]", "[true]")
	want(t, l.send("SOLUTION_REQUESTED", "", request), "solution", solution)
	want(t, l.get(work), "questions.0.solution", solution)

	backup := l.backUp("")
	l.erase()
	l.ok(l.restore(backup, ""))
	l.pass(48 * hour)
	want(t, l.get("/tasks/comparing"), "questions.0.solution", solution)
	l.quiz("comparing", rightComparing)
	want(t, l.list("evidence"), `#(questionId=="cmp2")#|#(score==1)#.independent`, "[false]")
}

func TestAnExamOffersNoHelp(t *testing.T) {
	t.Parallel()
	l := guided(t, 2, with("tasks", "comparing", obj{"exam": true, "hints": []string{"Think."}}))
	want(t, l.get("/tasks/comparing"), "[exam,hints,questions.0.hints,questions.0.steps]", "[true]")
	wantRefusal(t, l.try("HINT_REQUESTED", "comparing", nil), 409, "exam_in_progress")
	wantRefusal(t, l.try("SOLUTION_REQUESTED", "", obj{"questionId": "cmp2"}), 409, "exam_in_progress")

	work := "/evaluations/" + l.quiz("comparing", nil).Get("evaluation.id").Str
	want(t, l.get(work), "questions.0.{hints,steps,solutionOpen}", `{}`)

	// After its last attempt the policy opens its solutions, and nothing else.
	work = "/evaluations/" + l.quiz("comparing", nil).Get("evaluation.id").Str
	want(t, l.get(work), "questions.0.{hints,steps,solutionOpen}", `{"solutionOpen":true}`)
}
