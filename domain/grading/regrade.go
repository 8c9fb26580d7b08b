package grading

import (
	"slices"

	"stepwell/domain/attempt"
	"stepwell/domain/course"
	"stepwell/domain/event"
	"stepwell/domain/record"
	"stepwell/domain/variant"
	"stepwell/domain/wording"
)

// Regrade marks past answers to one question again, by the newest version's key.
type Regrade struct {
	QuestionID string `json:"questionId"`
	// Credit gives full marks instead, for a question that is withdrawn.
	Credit bool `json:"credit,omitempty"`
	// Evaluations lists those of the learner's that hold the question.
	Evaluations []string `json:"evaluations,omitempty"`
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
	// Spared is set if the mark stays because a mentor gave it.
	Spared bool
	// Misfit says why the answer cannot be read against the question as it is now.
	Misfit error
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
	case r.Credit || !newest.HasQuestion(r.QuestionID):
		return Remark{}
	}

	asked := []*course.Question{variant.Of(newest.Question(r.QuestionID), mark.Values)}
	given := []event.Answer{{QuestionID: r.QuestionID, Answer: mark.Answer}}
	marks, err := MarkQuiz(asked, given, "answers", wording.Voice{Locale: e.Locale, Fallback: newest.Language})
	if err != nil {
		return Remark{Misfit: err}
	}
	judgement := marks[0].Judgement
	if judgement == nil {
		// It needs a grader, whom a regrade does not ask again.
		return Remark{}
	}
	// A credit is replaced even by the same score, since only a real mark is evidence.
	if old != nil && old.Score == judgement.Score && old.By != byCredit {
		return Remark{}
	}
	judgement.By = byRegrade
	return Remark{Judgement: judgement}
}

// Affected returns the tasks whose open attempts would be marked otherwise than the regrade has it.
func (r Regrade) Affected(open attempt.Open, newest *course.Course) []string {
	var tasks []string
	for _, task := range open.Tasks() {
		a := open[task]
		credit, noted := a.Regrades[r.QuestionID]
		differs := credit != r.Credit || !noted && a.CourseVersion < newest.Version
		if differs && slices.Contains(a.Questions, r.QuestionID) {
			tasks = append(tasks, task)
		}
	}
	return tasks
}

// Apply regrades work that was handed in earlier. The marking is nil if the work stays as it is.
func (r Regrade) Apply(w Work, newest *course.Course) (*Marking, Requests) {
	marking := &Marking{Work: w, Regrade: &r}
	if !marking.apply(r, newest) {
		return nil, Requests{}
	}
	return marking, Requests{Cancelled: []string{answerKey(w, r.QuestionID)}}
}

// apply changes one mark as a regrade has it, and reports whether there was anything to change.
func (m *Marking) apply(r Regrade, newest *course.Course) bool {
	judgement := r.Remark(newest, m.Evaluation).Judgement
	if judgement == nil {
		return false
	}
	m.Mark(r.QuestionID).Judgement = m.vetted(*judgement)
	m.Judged = slices.DeleteFunc(m.Judged, func(id string) bool { return id == r.QuestionID })
	if r.Credit {
		m.Credited = append(m.Credited, r.QuestionID)
	} else {
		m.Judged = append(m.Judged, r.QuestionID)
	}
	return true
}

// Note tells the learner why a regrade changed their mark. It is "" for any other marking.
func (m Marking) Note(voice wording.Voice) string {
	if m.Regrade == nil {
		return ""
	}
	number := 1 + slices.IndexFunc(m.Marks, func(mark record.Mark) bool { return mark.ID == m.Regrade.QuestionID })
	if m.Regrade.Credit {
		return voice.Say(wording.QuestionWithdrawn, number)
	}
	return voice.Say(wording.KeyCorrected, number)
}
