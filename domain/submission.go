package domain

import (
	"cmp"
	"encoding/json"

	"stepwell/domain/coaching"
	"stepwell/domain/course"
	"stepwell/domain/fault"
	"stepwell/domain/grading"
	"stepwell/domain/planning"
	"stepwell/domain/record"
)

func (t *turn) completeQuiz(e *Event) error {
	var data struct {
		Answers []grading.Answer `json:"answers" doc:"required"`
	}
	if err := e.read(&data); err != nil {
		return err
	}
	s, err := t.sittingFor(e)
	if err != nil {
		return err
	}
	if s.Task.Type != course.Quiz {
		return fault.Field("type", fault.Inconsistent, "%q is a %s, which is handed in with %s", s.Task.ID, s.Task.Type, TaskSubmitted)
	}
	marks, err := grading.MarkQuiz(s.Questions, data.Answers, "data.answers", t.voice)
	if err != nil {
		return err
	}
	if s.Task.ID == s.Course.Diagnostic || s.Task.ID == t.Progress.Current && t.Progress.Reason.Purpose == record.Diagnose {
		t.Progress.Place(marks, s.Task.ID == s.Course.Diagnostic)
	}
	w := t.handIn(e, s, marks)
	var judged []string
	for i, q := range s.Questions {
		marks[i].Values = s.Attempt.Values[q.ID]
		if s.Attempt.Explains == nil { // an explanation vouches for other evidence, and is none itself
			w.Claims = append(w.Claims, t.Model.ClaimAnswer(&q.Metadata, t.At, s.Course.Policy.FreshAfter)...)
		}
		if marks[i].Judgement != nil {
			judged = append(judged, q.ID)
		} else {
			t.gradeAnswer(w, q)
		}
	}
	if s.Attempt.Explains != nil {
		t.explained(s.Task.ID)
	}
	return t.settleQuiz(w, judged, s.Attempt.Regrades)
}

func (t *turn) submitTask(e *Event) error {
	var data struct {
		Deliverables map[string]json.RawMessage `json:"deliverables"`
	}
	if err := e.read(&data); err != nil {
		return err
	}
	s, err := t.sittingFor(e)
	switch {
	case err != nil:
		return err
	case s.Task.Type == course.Quiz:
		return fault.Field("type", fault.Inconsistent, "%q is a quiz, which is handed in with %s", s.Task.ID, QuizCompleted)
	case s.Task.Type == course.Project:
		return t.submitProject(e, s, data.Deliverables)
	case len(data.Deliverables) > 0:
		return fault.Field("data.deliverables", fault.Misplaced, "%q is a lesson, which takes none", s.Task.ID)
	}
	t.Progress.Submit(s.Task, s.Attempt, "", s.Course.Policy, t.At)
	t.Progress.Conclude(s.Task, true)
	t.passed(s.Paper)
	t.replan = true
	return nil
}

// handIn closes an attempt and starts its evaluation.
func (t *turn) handIn(e *Event, s Sitting, marks []record.Mark) work {
	deadline := t.Deadline(s.Task)
	evaluation := &record.Evaluation{
		ID: t.newID("evl"), EventID: e.ID, TaskID: s.Task.ID, Attempt: s.Attempt.Number, CourseVersion: s.Course.Version,
		At: t.At, Locale: t.voice.Locale, Late: deadline > 0 && t.At > deadline, Assigned: s.Task.ID == t.Progress.Current,
		Marks: marks, Explains: s.Attempt.Explains,
		Expected: cmp.Or(s.Attempt.Expected, t.expectedScore(s)),
	}
	if past := t.Progress.Tasks[s.Task.ID]; !course.IsMadeUp(s.Task.ID) && (s.Task.Type == course.Project || past.Failures > 0) {
		evaluation.Previous = past.Evaluation
	}
	t.Progress.Submit(s.Task, s.Attempt, evaluation.ID, s.Course.Policy, t.At)
	t.replan = true
	return work{s.Paper, evaluation}
}

// passed lets a finished task count as the checkpoint or the remedy that it is.
func (t *turn) passed(p Paper) {
	if p.Task.Checkpoint && t.Progress.Tasks[p.Task.ID].Passes == 1 {
		t.occasion = record.CheckpointReview
	}
	if !planning.IsRemedy(p.Task) {
		return
	}
	t.Progress.RenewAfter(p.Task, t.course)
	for _, id := range t.Misconceptions.Listed() {
		if planning.Remedies(p.Task, concernOver(p.Course, id)) {
			t.Misconceptions.Remedy(id, t.At)
		}
	}
}

func (t *turn) reflect(e *Event) error {
	text, err := e.readText()
	if err != nil {
		return err
	}
	t.Watch.Clue = cmp.Or(coaching.ClueIn(text), t.Watch.Clue)
	if t.taskOf(e) == "" {
		return nil
	}
	s, err := t.Sitting(t.courses, t.course, t.taskOf(e), t.At)
	if err != nil {
		return err
	}
	const neutralScore = 0.5
	var pieces []record.Evidence
	for _, indicator := range s.Task.Indicators {
		pieces = append(pieces, record.Evidence{
			EventID: e.ID, TaskID: s.Task.ID, Indicator: indicator, Kind: record.Reflection, At: t.At,
			Score: neutralScore, Relevance: 1, Strength: grading.Strength(record.Reflection), Evaluator: record.Rule(),
		})
	}
	return t.admit(pieces, false)
}
