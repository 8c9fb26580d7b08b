package domain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/domain/answer"
	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/grading"
	"stepwell/domain/record"
	"stepwell/domain/wording"
)

const (
	// overduePatience is how long the LLM is still tried once a mentor has been asked too.
	overduePatience = 30 * calendar.Day
	// misconceptionsOffered bounds the list that a grader may choose from.
	misconceptionsOffered = 20
)

func gradeKey(evaluationID, questionID string) string {
	return "grade/" + evaluationID + "/" + questionID
}

// gradeAnswer hands an open answer to the LLM, or to a mentor if there is none.
func (t *turn) gradeAnswer(w work, q *course.Question) {
	item := record.GradeItem{
		ID: q.ID, Text: t.voice.Read(q.Prompt), Reference: t.voice.Read(q.Key.Reference), Criteria: t.voice.ReadAll(q.Criteria),
	}
	if w.Explains != nil {
		item.Criteria = []string{"Shows, in the learner's own words, an understanding of how the quoted part was made or why it works"}
	}
	t.grade(w, q.ID, []record.GradeItem{item}, document.Scalar(gjson.ParseBytes(w.Mark(q.ID).Answer)), q.Indicators)
}

func (t *turn) grade(w work, questionID string, items []record.GradeItem, text string, indicators []string) {
	if !t.llm {
		t.askMentorToGrade(w, "no LLM is set up")
		return
	}
	grade := &record.Grade{Language: t.voice.Locale, Task: t.voice.Name(w.Task.Title), Items: items, Work: text, Budget: t.budget()}
	for _, m := range w.Course.Misconceptions {
		if slices.Contains(indicators, m.Indicator) && len(grade.Misconceptions) < misconceptionsOffered {
			grade.Misconceptions = append(grade.Misconceptions, record.Named{ID: m.ID, Text: t.voice.Name(m.Title)})
		}
	}
	subject := record.Subject{EvaluationID: w.ID, TaskID: w.TaskID, Attempt: w.Attempt}
	for _, item := range items {
		subject.MarkIDs = append(subject.MarkIDs, item.ID)
	}
	t.start(record.Effect{Key: gradeKey(w.ID, questionID), Patience: w.Course.Policy.LLMPatience, Subject: subject, Grade: grade})
}

func (t *turn) askMentorToGrade(w work, why string) {
	t.openTicket(record.Ticket{
		Kind: record.GradingTicket, EvaluationID: w.ID, TaskID: w.TaskID,
		Summary: fmt.Sprintf("“%s” needs marking (%s): %s.", t.staffName(w.Task.Title), strings.Join(w.Unmarked(), ", "), why),
	})
}

// takeGrade accepts the LLM's judgements on what nobody has marked meanwhile.
func (t *turn) takeGrade(r *record.Result) error {
	w, err := t.workOf(r.Effect.Subject.EvaluationID)
	if err != nil {
		return err
	}
	awaited := slices.DeleteFunc(w.Unmarked(), func(id string) bool { return !slices.Contains(r.Effect.Subject.MarkIDs, id) })
	if len(awaited) == 0 {
		return nil
	}
	if r.Failure != nil {
		t.askMentorToGrade(w, r.Failure.Reason)
		if again, grade := r.Effect, *r.Effect.Grade; r.Failure.Outage && !grade.Overdue {
			grade.Overdue = true
			again.Grade, again.Patience, again.NotBefore = &grade, overduePatience, r.Failure.RetryAt
			t.start(again)
		}
		return nil
	}
	var judged []string
	for _, id := range awaited {
		switch judgement, given := r.Judgements[id]; {
		case !given:
		case grading.SureEnough(judgement):
			w.Mark(id).Judgement, judged = vetted(judgement, w), append(judged, id)
			t.tally(record.LLMMark, w.TaskID, w.ID+"/"+id, 0)
		default:
			w.Mark(id).Suggested = vetted(judgement, w)
		}
	}
	if len(judged) < len(awaited) {
		t.askMentorToGrade(w, "the LLM was not sure, or quoted what is not in the work")
	}
	return t.settle(w, judged)
}

// vetted returns an outside judgement without what it has no right to say.
func vetted(j record.Judgement, w work) *record.Judgement {
	j.Score = record.Round(min(1, max(0, j.Score)))
	j.Signs = slices.DeleteFunc(slices.Clone(j.Signs), func(id string) bool { return w.Course.Misconception(id) == nil })
	j.Quote, j.Comment = wording.Shorten(j.Quote, grading.CommentRunesMax), wording.Shorten(j.Comment, grading.CommentRunesMax)
	if j.By.Kind == record.ByLLM && answer.Leaks(j.Comment, w.Questions...) {
		j.Comment = ""
	}
	return &j
}
