// Package grading marks what learners hand in, turns marks into evidence and decides outcomes.
//
// A mark comes from a rule, a check, the LLM or a mentor, at once or days later, and a mentor or a
// regrade may change it. Whichever it is, the result is a Marking, whose consequences are all drawn
// in the same way.
package grading

import (
	"cmp"
	"slices"

	"stepwell/domain/answer"
	"stepwell/domain/attempt"
	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/event"
	"stepwell/domain/record"
	"stepwell/domain/wording"
)

// Work is an evaluation together with the paper that the learner saw.
type Work struct {
	attempt.Paper
	*record.Evaluation
}

// Complete reports whether no mark is awaited.
func (w Work) Complete() bool { return len(w.Unmarked()) == 0 }

// Marking is work whose marks were just given or changed.
type Marking struct {
	Work
	// Judged lists the questions whose new marks are evidence.
	Judged []string
	// Credited lists the questions that were withdrawn, whose full marks say nothing about skill.
	Credited []string
	// Regrade is set if that is why the marks changed, so that the learner can be told.
	Regrade *Regrade
}

// Requests is what marking asks of the world outside.
type Requests struct {
	Effects []record.Effect
	// Cancelled holds the keys of effects that are no longer wanted.
	Cancelled []string
	Facts     []record.Fact
	// Ticket calls in a mentor, unless it is nil.
	Ticket *record.Ticket
}

// Receipt is what is known of a submission apart from its content.
type Receipt struct {
	EvaluationID string
	EventID      string
	At           calendar.Time
	Locale       course.Locale
	// Deadline is the task's, or zero.
	Deadline calendar.Time
	// Assigned is set if it was the current task, and not the learner's own pick.
	Assigned bool
	// Expected is the score that the model predicts now. One predicted at assignment comes first.
	Expected float64
	// Revises is the id of the evaluation that this one revises, or "".
	Revises string
	// Retakes is how often the learner has begun the course again.
	Retakes int
}

func (r Receipt) work(s attempt.Sitting, marks []record.Mark) Work {
	return Work{Paper: s.Paper, Evaluation: &record.Evaluation{
		ID:            r.EvaluationID,
		EventID:       r.EventID,
		TaskID:        s.Task.ID,
		Attempt:       s.Attempt.Number,
		CourseVersion: s.Course.Version,
		At:            r.At,
		Locale:        r.Locale,
		Late:          IsLate(r.At, r.Deadline),
		Assigned:      r.Assigned,
		Expected:      cmp.Or(s.Attempt.Expected, r.Expected),
		Previous:      r.Revises,
		Retakes:       r.Retakes,
		Marks:         marks,
		Explains:      s.Attempt.Explains,
	}}
}

// IsLate reports whether work that was handed in at a time missed a deadline, which may be zero.
func IsLate(at, deadline calendar.Time) bool { return 0 < deadline && deadline < at }

// Redate judges the work's lateness by a new deadline.
func (w Work) Redate(deadline calendar.Time) { w.Late = IsLate(w.At, deadline) }

// subject names the work in an effect, so that its result can be matched with it.
func (w Work) subject() record.Subject {
	return record.Subject{EvaluationID: w.ID, TaskID: w.TaskID, Attempt: w.Attempt}
}

// commentRunesMax bounds a comment or a quote on one mark, so that an evaluation fits a row.
const commentRunesMax = 600

// vetted returns a judgement without what its judge has no right to say.
func (w Work) vetted(j record.Judgement) *record.Judgement {
	unknown := func(id string) bool { return w.Course.Misconception(id) == nil }
	j.Score = record.Round(min(1, max(0, j.Score)))
	j.Signs = slices.DeleteFunc(slices.Clone(j.Signs), unknown)
	j.Quote = wording.Shorten(j.Quote, commentRunesMax)
	if j.By.Kind == record.ByService {
		// A verifier's comment may be a compiler's whole report, which is of no use cut short.
		j.Comment = wording.Shorten(j.Comment, event.NoteRunesMax)
	} else {
		j.Comment = wording.Shorten(j.Comment, commentRunesMax)
	}
	if j.By.Kind == record.ByLLM && answer.Leaks(j.Comment, w.Questions...) {
		j.Comment = ""
	}
	return &j
}

// Viewed notes that the learner has seen the feedback, and reports whether that is the first time.
func (w Work) Viewed(now calendar.Time) bool {
	if w.Pending() || w.Feedback.ViewedAt != 0 {
		return false
	}
	w.Feedback.ViewedAt = now
	return true
}

// Weighed reports whether the work has given evidence.
func (w Work) Weighed() bool {
	return slices.ContainsFunc(w.Claims, func(claim record.Claim) bool { return claim.EvidenceID != "" })
}
