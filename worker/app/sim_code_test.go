package app_test

import (
	"context"
	"net/http"

	"stepwell/worker/effect"
)

// callSandbox is the sandbox in bad weather.
func (w *world) callSandbox(_ context.Context, r effect.Request) (effect.Response, error) {
	w.dawdle()
	switch {
	case !w.wait(), w.happens("programs whose run times out", 10):
		return effect.Response{}, effect.ErrTimeout
	case w.happens("senseless replies from the sandbox", 20):
		return effect.Response{Status: http.StatusOK, Body: []byte(oneOf(w.chance, "nonsense", "[]"))}, nil
	}
	return w.runPrograms(r)
}

func (w *world) runPrograms(r effect.Request) (effect.Response, error) {
	if w.sandboxDown {
		return effect.Response{Status: http.StatusServiceUnavailable}, nil
	}
	return fakeSandbox(r)
}

// tryProgram makes a trial run of a right program, which may be refused but must not be found wrong.
func (s *simulation) tryProgram(name string) {
	s.begin(func() {
		r := s.call(adminToken, "POST", coursePath+"/learners/"+name+"/runs", obj{"questionId": "twice", "code": "double"})
		switch {
		case s.running.dead || r.status != http.StatusOK:
		case r.Get("tests.#.passed").Raw == "[true]":
			s.met["trial runs answered"]++
		default:
			s.breach(programsFair, "a trial run gave %s", r.Raw)
		}
	})
}

// checkPrograms wants full marks for each right program that has been marked, and none for a wrong one.
func (s *simulation) checkPrograms(name string) {
	for _, row := range s.rows(name, `SELECT body ->> 'id' FROM evaluations WHERE body ->> 'taskId' = 'coding'`) {
		evaluation := s.admin("GET", coursePath+"/learners/"+name+"/evaluations/"+row[0], nil)
		if evaluation.Get("status").Str != "graded" {
			continue
		}
		isRight := evaluation.Get("marks.0.answer").Str == "double"
		if isRight != (evaluation.Get("score").Num == 1) {
			s.breach(programsFair, "%s was given %s", name, evaluation.Raw)
		}
	}
}
