package grading

import (
	"maps"
	"slices"

	"github.com/tidwall/gjson"

	"stepwell/domain/answer"
	"stepwell/domain/calendar"
	"stepwell/domain/chance"
	"stepwell/domain/course"
	"stepwell/domain/program"
	"stepwell/domain/record"
	"stepwell/domain/wording"
)

// sandboxPatience is how long a sandbox that does not answer is tried before a mentor is asked too.
const sandboxPatience = 5 * calendar.Minute

// needsRun reports whether a mark is that of a code question.
func needsRun(w Work, markID string) bool {
	q := w.Question(markID)
	return q != nil && answer.TraitsOf(q.Type).NeedsRun
}

// runOf returns the run that marks a program by a question's tests. It is the same whenever the work is marked,
// so a program that uses chance or the time keeps its mark in a regrade.
func runOf(w Work, mark *record.Mark, key *course.Question) *record.Run {
	return &record.Run{
		Program: gjson.ParseBytes(mark.Answer).Str,
		Suite:   key.Suite(),
		Seed:    uint32(chance.Draw(w.ID, mark.ID)),
		At:      w.At,
	}
}

// askSandbox returns the effect that runs the answer to a code question.
func (g Graders) askSandbox(w Work, questionID string) record.Effect {
	mark := w.Mark(questionID)
	key := w.Question(questionID)
	if regraded := mark.KeyVersion > 0; regraded {
		if newer, _ := w.keyFor(questionID, g.Newest); newer != nil && newer.Type == key.Type {
			key = newer
		}
	}
	subject := w.subject()
	subject.MarkIDs = []string{questionID}
	return record.Effect{Key: answerKey(w, questionID), Patience: sandboxPatience, Subject: subject, Run: runOf(w, mark, key)}
}

// TakeRun marks a program by how it ran. The marking is nil if somebody has marked it meanwhile.
func (g Graders) TakeRun(w Work, r *record.Result) (*Marking, Requests) {
	id := r.Effect.Subject.MarkIDs[0]
	mark := w.Mark(id)
	if mark.Judgement != nil {
		return nil, Requests{}
	}
	if r.Failure != nil {
		// The learner is not to blame, so the work waits: for a mentor, or for the sandbox to come back.
		requests := Requests{Ticket: g.askMentorFor(w, w.Unmarked(), r.Failure.Reason)}
		if r.Failure.Outage && !r.Effect.Run.Overdue {
			again := g.askSandbox(w, id)
			again.Run.Overdue = true
			again.Patience = overduePatience
			again.NotBefore = r.Failure.RetryAt
			requests.Effects = []record.Effect{again}
		}
		return &Marking{Work: w}, requests
	}
	mark.Judgement = w.vetted(*judgeProgram(w.Question(id), r.Ran, g.Voice))
	if mark.KeyVersion > 0 {
		mark.Judgement.By = byRegrade
	}
	keepKey(w, mark)
	return &Marking{Work: w, Judged: []string{id}}, Requests{}
}

// judgeProgram adds to the verdict of the tests what the author says of it.
func judgeProgram(q *course.Question, ran *record.Ran, voice wording.Voice) *record.Judgement {
	judgement := program.Judge(ran)
	result := answer.Result{Score: judgement.Score, Foreseen: []answer.Mistake{{Feedback: ran.Feedback}}}
	judgement.Comment = judge(q, result, voice).Comment
	return &judgement
}

// Rerun returns the run that a regrade needs before it can judge an answer, or nil if it needs none.
func (r Regrade) Rerun(w Work, newest *course.Course) *record.Run {
	mark := w.Mark(r.QuestionID)
	if r.Credit || mark.Judgement != nil && mark.Judgement.By.Kind == record.ByMentor {
		return nil
	}
	q, _ := w.keyFor(r.QuestionID, newest)
	if q == nil {
		return nil
	}
	if result, _ := answer.Mark(q.Item(), mark.Answer, w.Locale); !result.NeedsRun {
		return nil
	}
	return runOf(w, mark, q)
}

// For returns the regrade of some evaluations, without the results of the others.
func (r Regrade) For(evaluations []string) Regrade {
	r.Evaluations = evaluations
	r.Reruns = maps.Clone(r.Reruns)
	maps.DeleteFunc(r.Reruns, func(id string, _ record.Ran) bool { return !slices.Contains(evaluations, id) })
	return r
}

// IsPromptRun reports whether the marking is the sandbox's, and has come while the learner is most likely still waiting for it.
func (m Marking) IsPromptRun(now calendar.Time) bool {
	wasRun := func(id string) bool { return m.Mark(id).Judgement.Ran != nil }
	return now.Since(m.At) < calendar.Minute && slices.ContainsFunc(m.Judged, wasRun)
}
