package domain

import (
	"maps"
	"slices"

	"stepwell/domain/course"
	"stepwell/domain/grading"
	"stepwell/domain/record"
	"stepwell/domain/variant"
	"stepwell/domain/wording"
)

// Regrade marks past answers to one question again, by the newest version's key.
type Regrade struct {
	QuestionID string `json:"questionId"`
	// Credit gives full marks instead, for a question that is withdrawn.
	Credit      bool     `json:"credit,omitempty"`
	Evaluations []string `json:"evaluations,omitempty"` // that hold the question
}

var (
	byRegrade = record.Evaluator{Kind: record.ByRule, Name: "regrade", Confidence: 1}
	byCredit  = record.Evaluator{Kind: record.ByRule, Name: "credit", Confidence: 1}
)

// Regraded reports whether a mark rests on a later key than the one that its attempt had.
func Regraded(mark *record.Mark) bool { return mark.Judgement != nil && mark.Judgement.By == byRegrade }

// Remark is what a regrade makes of one mark. With no Judgement, the mark stays.
type Remark struct {
	Judgement *record.Judgement
	Spared    bool  // a mentor gave the mark
	Misfit    error // the answer cannot be read against the question as it is now
}

// Remark judges an evaluation's answer again, and changes nothing.
func (r Regrade) Remark(newest *course.Course, e *record.Evaluation) Remark {
	mark := e.Mark(r.QuestionID)
	old := mark.Judgement
	switch {
	case old != nil && old.By.Kind == record.ByMentor:
		return Remark{Spared: true}
	case r.Credit && (old == nil || old.Score < 1):
		return Remark{Judgement: &record.Judgement{Score: 1, By: byCredit}}
	case r.Credit, !newest.HasQuestion(r.QuestionID):
		return Remark{}
	}
	asked := []*course.Question{variant.Of(newest.Question(r.QuestionID), mark.Values)}
	given := []grading.Answer{{QuestionID: r.QuestionID, Answer: mark.Answer}}
	marks, err := grading.MarkQuiz(asked, given, "answers", wording.Voice{Locale: e.Locale, Fallback: newest.Language})
	if err != nil {
		return Remark{Misfit: err}
	}
	judgement := marks[0].Judgement
	if judgement == nil || old != nil && old.Score == judgement.Score && old.By != byCredit {
		return Remark{}
	}
	judgement.By = byRegrade
	return Remark{Judgement: judgement}
}

// Passes reports whether a quiz or project passes as it is marked. It is nil while a mark is awaited.
func (p Paper) Passes(e *record.Evaluation) *bool {
	if len(e.Unmarked()) > 0 {
		return nil
	}
	_, passes := grading.Score(e, p.Task, p.Course.Policy.PassMark)
	return new(passes || p.Task.ID == p.Course.Diagnostic)
}

// OpenAttempts returns the tasks whose open attempts would be marked otherwise than the regrade has it.
func (r Regrade) OpenAttempts(newest *course.Course, s *State) (tasks []string) {
	for task, attempt := range s.Progress.Attempts {
		credit, noted := attempt.Regrades[r.QuestionID]
		differs := credit != r.Credit || !noted && attempt.CourseVersion < newest.Version
		if differs && slices.Contains(attempt.Questions, r.QuestionID) {
			tasks = append(tasks, task)
		}
	}
	return tasks
}

// settleQuiz settles a first marking, as the regrades since its attempt opened would have it.
func (t *turn) settleQuiz(w work, judged []string, regrades map[string]bool) error {
	for _, id := range slices.Sorted(maps.Keys(regrades)) {
		judgement := Regrade{QuestionID: id, Credit: regrades[id]}.Remark(t.course, w.Evaluation).Judgement
		if judgement == nil {
			continue
		}
		w.Mark(id).Judgement = vetted(*judgement, w)
		t.out.Effects = slices.DeleteFunc(t.out.Effects, func(e record.Effect) bool { return e.Key == gradeKey(w.ID, id) })
		if judged = slices.DeleteFunc(judged, func(other string) bool { return other == id }); !regrades[id] {
			judged = append(judged, id)
		} else if err := t.withdrawEvidence(w, id); err != nil {
			return err
		}
	}
	return t.settle(w, judged)
}

func (t *turn) regrade(r Regrade) error {
	for _, task := range r.OpenAttempts(t.course, &t.State) {
		attempt := t.Progress.Attempts[task]
		attempt.Regrades = maps.Collect(maps.All(attempt.Regrades))
		attempt.Regrades[r.QuestionID] = r.Credit
		t.Progress.Attempts[task] = attempt
	}
	for _, id := range r.Evaluations {
		w, err := t.workOf(id)
		if err != nil {
			return err
		}
		if judgement := r.Remark(t.course, w.Evaluation).Judgement; judgement != nil {
			w.Mark(r.QuestionID).Judgement = vetted(*judgement, w)
			if err := t.settleRegrade(w, r); err != nil {
				return err
			}
		}
	}
	return nil
}

func (t *turn) settleRegrade(w work, r Regrade) error {
	why, judged := wording.KeyCorrected, []string{r.QuestionID}
	t.out.Cancelled = append(t.out.Cancelled, gradeKey(w.ID, r.QuestionID))
	if r.Credit {
		why, judged = wording.QuestionWithdrawn, nil
		if err := t.withdrawEvidence(w, r.QuestionID); err != nil {
			return err
		}
	}
	said := len(t.out.Messages)
	if err := t.settle(w, judged); err != nil {
		return err
	}
	if len(t.out.Messages) == said { // the feedback waits for another mark
		t.say(record.FeedbackMessage, w.TaskID, "**"+t.voice.Name(w.Task.Title)+"**")
	}
	number := 1 + slices.IndexFunc(w.Marks, func(m record.Mark) bool { return m.ID == r.QuestionID })
	t.out.Messages[len(t.out.Messages)-1].Text += "\n\n" + t.voice.Say(why, number)
	return nil
}

// withdrawEvidence supersedes an answer's pieces with ones that raise no estimate and point at no
// misconception: a credit says nothing about skill.
func (t *turn) withdrawEvidence(w work, questionID string) error {
	var pieces []record.Evidence
	for i := range w.Claims {
		if claim := &w.Claims[i]; claim.QuestionID == questionID {
			p := grading.AnswerEvidence(w.Evaluation, *claim, w.Question(questionID), w.passMark())
			p.ID, p.Independent, p.Novel, p.Clues = t.newID("evd"), false, false, record.Clues{}
			pieces, claim.EvidenceID = append(pieces, p), p.ID
		}
	}
	return t.admit(pieces, true)
}
