package grading

import (
	"maps"
	"slices"
	"strings"

	"stepwell/domain/answer"
	"stepwell/domain/attempt"
	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/event"
	"stepwell/domain/fault"
	"stepwell/domain/mastery"
	"stepwell/domain/record"
	"stepwell/domain/validate"
	"stepwell/domain/wording"
)

// MarkQuiz returns a mark for each question asked. One that needs a grader or a run is left without a judgement.
// If any answer cannot be read, the whole submission is refused.
func MarkQuiz(asked []*course.Question, answers []event.Answer, path string, voice wording.Voice) ([]record.Mark, error) {
	marks := make([]record.Mark, len(asked))
	var r validate.Report
	for i, given := range answers {
		path := document.Index(path, i)
		n := slices.IndexFunc(asked, func(q *course.Question) bool { return q.ID == given.QuestionID })
		switch {
		case n < 0:
			r.Add(path+".questionId", fault.UnknownID, "%s is not a question of this attempt", fault.Quote(given.QuestionID))
		case marks[n].ID != "":
			r.Add(path+".questionId", fault.Duplicate, "%q is answered twice", given.QuestionID)
		default:
			mark, err := markAnswer(asked[n], given, voice)
			if err != nil {
				r.AddError(path+".answer", err)
			}
			marks[n] = mark
		}
		if given.Confidence != nil {
			r.Share(path+".confidence", *given.Confidence)
		}
	}
	for n, q := range asked {
		if marks[n].ID == "" {
			marks[n] = record.Mark{ID: q.ID, Skipped: true, Judgement: &record.Judgement{By: record.Rule()}}
		}
	}
	return marks, r.Err()
}

func markAnswer(q *course.Question, given event.Answer, voice wording.Voice) (record.Mark, error) {
	result, err := answer.Mark(q.Item(), given.Answer, voice.Locale, voice.Fallback)
	mark := record.Mark{ID: q.ID, Answer: given.Answer, Confidence: given.Confidence, Skipped: result.Skipped}
	if err != nil || result.NeedsGrader || result.NeedsRun {
		return mark, err
	}
	mark.Judgement = judge(q, result, voice)
	return mark, nil
}

// judge adds to a score what the author says of the answer, and the misconceptions that it points at.
func judge(q *course.Question, result answer.Result, voice wording.Voice) *record.Judgement {
	judgement := &record.Judgement{Score: record.Round(result.Score), By: record.Rule()}
	var comments []string
	comment := func(text course.Text) {
		if text != nil {
			comments = append(comments, voice.Read(text))
		}
	}
	for _, mistake := range result.Foreseen {
		comment(mistake.Feedback)
		if id := mistake.Misconception; id != "" && !slices.Contains(judgement.Signs, id) {
			judgement.Signs = append(judgement.Signs, id)
		}
	}
	switch {
	case judgement.Score == 1:
		// Only now can nothing give the key away.
		for _, praise := range result.Praise {
			comment(praise)
		}
		comment(q.Explanation)
	case len(comments) == 0 && !result.Skipped:
		comment(q.Feedback)
	}
	judgement.Comment = wording.Shorten(strings.Join(comments, " "), commentRunesMax)
	return judgement
}

// HandInQuiz starts the evaluation of a quiz from the marks that MarkQuiz gave. It notes in the model
// that the questions were answered, and applies the regrades that came while the attempt was open.
func HandInQuiz(s attempt.Sitting, marks []record.Mark, receipt Receipt, model *mastery.Model, newest *course.Course) Marking {
	m := Marking{Work: receipt.work(s, marks)}
	for i, q := range s.Questions {
		marks[i].Values = s.Attempt.Values[q.ID]
		if marks[i].Judgement != nil {
			m.Judged = append(m.Judged, q.ID)
			keepKey(m.Work, &marks[i])
		}
		// An explanation vouches for other evidence, and is none itself.
		if s.Attempt.Explains == nil {
			m.Claims = append(m.Claims, model.ClaimAnswer(&q.Metadata, marks[i].Values, receipt.At, s.Course.Policy.FreshAfter)...)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(s.Attempt.Regrades)) {
		m.apply(Regrade{QuestionID: id, Credit: s.Attempt.Regrades[id]}, newest)
		if mark := m.Mark(id); mark.Judgement == nil && needsRun(m.Work, id) {
			// The program has yet to run, and will meet the tests of this version.
			mark.KeyVersion = newest.Version
		}
	}
	return m
}

// keepKey drops the author's comment on a wrong answer if it holds the key of a question that will be asked again.
func keepKey(w Work, mark *record.Mark) {
	if q := w.Question(mark.ID); w.Assesses(q) && mark.Judgement.Score < 1 && answer.Leaks(mark.Judgement.Comment, q) {
		mark.Judgement.Comment = ""
	}
}

// Assesses reports whether a question is there to measure and not to teach: it is asked in the
// diagnostic, or belongs to an exam. It will be asked again, so nothing may narrow its key down.
func (w Work) Assesses(q *course.Question) bool { return w.IsDiagnostic() || w.Course.InExam(q.ID) }
