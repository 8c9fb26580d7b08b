package grading

import (
	"cmp"
	"fmt"
	"slices"

	"stepwell/domain/attempt"
	"stepwell/domain/course"
	"stepwell/domain/event"
	"stepwell/domain/record"
	"stepwell/domain/wording"
)

// Regrade marks past answers to one question again, by the newest version's key.
type Regrade struct {
	QuestionID string `json:"questionId"`
	// Credit gives full marks instead, for a question that is withdrawn.
	Credit bool `json:"credit,omitempty"`
	// Evaluations lists those of the learner's that hold the question.
	Evaluations []string `json:"evaluations,omitempty"`
	// More says that another input follows with more evaluations, and that the model can wait for it.
	More bool `json:"more,omitempty"`
	// Later lists, in the first of several inputs, the evaluations of all the others.
	Later []string `json:"later,omitempty"`
	// Reruns holds, by evaluation, what came of each run that Rerun asked for.
	Reruns map[string]record.Ran `json:"reruns,omitempty"`
}

var (
	byRegrade = record.Evaluator{Kind: record.ByRule, Name: "regrade", Confidence: 1}
	byCredit  = record.Evaluator{Kind: record.ByRule, Name: "credit", Confidence: 1}
)

// Remark is what a regrade makes of one mark. With no Judgement, the mark stays.
type Remark struct {
	Judgement *record.Judgement
	// Spared is set if the mark stays because a mentor gave it.
	Spared bool
	// Misfit says why the answer cannot be read against the question as it is now.
	Misfit error
}

// Remark judges an answer again, and changes nothing.
func (r Regrade) Remark(w Work, newest *course.Course) Remark {
	old := w.Mark(r.QuestionID).Judgement
	if old != nil && old.By.Kind == record.ByMentor {
		return Remark{Spared: true}
	}
	if r.Credit {
		return r.credit(w, newest)
	}
	judgement, err := r.judgeAgain(w, newest)
	if judgement == nil {
		return Remark{Misfit: err}
	}
	// A credit is replaced even by the same score, since only a real mark is evidence.
	if old != nil && old.Score == judgement.Score && old.By != byCredit {
		return Remark{}
	}
	judgement.By = byRegrade
	return Remark{Judgement: judgement}
}

func (r Regrade) credit(w Work, newest *course.Course) Remark {
	if old := w.Mark(r.QuestionID).Judgement; old != nil && old.Score == 1 {
		return Remark{}
	}
	if q, _ := counterpart(r.QuestionID, w.Course, newest); q != nil && q.ID != r.QuestionID {
		return Remark{Misfit: fmt.Errorf("the question that was answered now has the id %q", q.ID)}
	}
	return Remark{Judgement: &record.Judgement{Score: 1, By: byCredit}}
}

// judgeAgain returns nil if the question is gone or needs a grader, whom a regrade does not ask again.
func (r Regrade) judgeAgain(w Work, newest *course.Course) (*record.Judgement, error) {
	q, err := w.keyFor(r.QuestionID, newest)
	if q == nil {
		return nil, err
	}
	given, err := followAnswer(w.Mark(r.QuestionID).Answer, w.Question(r.QuestionID), q)
	if err != nil {
		return nil, err
	}
	voice := wording.Voice{Locale: w.Locale, Fallback: newest.Language}
	if ran, wasRun := r.Reruns[w.ID]; wasRun {
		return judgeProgram(q, &ran, voice), nil
	}
	mark, err := markAnswer(q, event.Answer{Answer: given}, voice)
	return mark.Judgement, err
}

// KeyOf returns a question with the key that its mark rests on, which is a later version's after a regrade.
func (w Work) KeyOf(q *course.Question, courses course.Versions, newest int) (*course.Question, error) {
	mark := w.Mark(q.ID)
	if mark.Judgement == nil || mark.Judgement.By != byRegrade {
		return q, nil
	}
	// A mark from format 1 names no version, so the newest one that fits has to serve.
	for version := cmp.Or(mark.KeyVersion, newest); version > w.CourseVersion; version-- {
		later, err := courses.Version(version)
		if err != nil {
			return nil, err
		}
		if key, _ := w.keyFor(q.ID, later); key != nil {
			return withIDsOf(q, key), nil
		}
	}
	return q, nil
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
	judgement := r.Remark(m.Work, newest).Judgement
	if judgement == nil {
		return false
	}
	mark := m.Mark(r.QuestionID)
	mark.Judgement = m.vetted(*judgement)
	mark.KeyVersion = newest.Version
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
