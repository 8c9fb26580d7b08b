package domain

import (
	"slices"

	"stepwell/domain/coaching"
	"stepwell/domain/course"
	"stepwell/domain/fault"
	"stepwell/domain/feedback"
	"stepwell/domain/grading"
	"stepwell/domain/planning"
	"stepwell/domain/record"
	"stepwell/domain/wording"
)

// work is an evaluation together with the paper that the learner saw.
type work struct {
	Paper
	*record.Evaluation
}

func (w work) passMark() float64 { return w.Course.Policy.PassMark }

// PaperOf returns what the learner saw when they handed in an evaluation's work.
func (s *State) PaperOf(courses Courses, e *record.Evaluation) (Paper, error) {
	c, err := courses.Version(e.CourseVersion)
	if err != nil {
		return Paper{}, err
	}
	attempt := planning.Attempt{Values: map[string]course.Values{}, Explains: e.Explains}
	if task := c.Task(e.TaskID); task == nil || task.Type == course.Quiz {
		for _, mark := range e.Marks {
			attempt.Questions, attempt.Values[mark.ID] = append(attempt.Questions, mark.ID), mark.Values
		}
	}
	return s.paper(c, e.TaskID, attempt), nil
}

func (t *turn) workOf(evaluationID string) (work, error) {
	e, err := t.history.Evaluation(evaluationID)
	if err != nil {
		return work{}, err
	}
	if e == nil {
		return work{}, fault.Field("data.evaluationId", fault.UnknownID, "this learner has no evaluation %s", fault.Quote(evaluationID))
	}
	paper, err := t.PaperOf(t.courses, e)
	return work{paper, e}, err
}

func (t *turn) save(w work) { t.out.Evaluations = append(t.out.Evaluations, *w.Evaluation) }

// settle draws the consequences of marks that were just given or changed: evidence, then the outcome
// once no mark is awaited. A first marking, a late one and a correction all go this way.
func (t *turn) settle(w work, judged []string) error {
	complete := len(w.Unmarked()) == 0
	var err error
	switch {
	case w.Task.Type == course.Quiz:
		err = t.weighAnswers(w, judged)
	case complete:
		t.doubtIfContradicted(w)
		err = t.weighProject(w)
	}
	if err == nil && complete {
		err = t.conclude(w)
	}
	t.save(w)
	return err
}

func (t *turn) weighAnswers(w work, judged []string) error {
	var pieces []record.Evidence
	correction := false
	for i := range w.Claims {
		claim := &w.Claims[i]
		if !slices.Contains(judged, claim.QuestionID) {
			continue
		}
		q := w.Question(claim.QuestionID)
		p := grading.AnswerEvidence(w.Evaluation, *claim, q, w.passMark())
		if correction = correction || p.Supersedes != ""; p.Supersedes == "" && p.Clues.Primary && p.Kind != record.Skipped {
			t.Model.Predictor.Observe(&q.Metadata, p.Supports)
		}
		if p.Novel && p.Clues.Primary && p.Kind != record.Skipped {
			t.tally(record.FirstAnswer, q.ID, "", p.Score)
		}
		p.ID = t.newID("evd")
		pieces, claim.EvidenceID = append(pieces, p), p.ID
	}
	return t.admit(pieces, correction)
}

func (t *turn) conclude(w work) error {
	score, passes := grading.Score(w.Evaluation, w.Task, w.passMark())
	passes = passes || w.Task.ID == w.Course.Diagnostic
	first, turned := w.Pending(), passes != (w.Outcome == record.Pass)
	switch {
	case first:
		t.Progress.Conclude(w.Task, passes)
	case turned:
		t.Progress.Correct(w.Task, passes)
	}
	missed := grading.Missed(w.Evaluation, w.Task, w.passMark())
	w.Score, w.Outcome, t.replan = score, t.outcome(w, passes, missed), true
	t.resolveTickets(about(record.GradingTicket, w.ID))
	if !passes && first && t.Progress.Tasks[w.TaskID].Failures >= t.course.Policy.FailureLimit {
		t.Watch.Raise(coaching.Trouble{Trigger: coaching.Failures, TaskID: w.TaskID})
	}
	if passes && turned {
		t.progressed = w.Assigned
		t.passed(w.Paper)
		if w.Explains != nil {
			if err := t.clearDoubt(w.Explains.EvaluationID); err != nil {
				return err
			}
		}
	}
	return t.giveFeedback(w, missed, !first)
}

func (t *turn) outcome(w work, passes bool, missed []string) record.Outcome {
	if passes {
		return record.Pass
	}
	held := func(id string) bool {
		return t.Misconceptions[id].Active() && slices.Contains(missed, MisconceptionIndicator(w.Course, id))
	}
	restsOnWeak := func(id string) bool { return t.weakPrerequisite(w.Course, id) != "" }
	if t.Progress.Tasks[w.TaskID].Used >= w.Course.Policy.MaxAttempts ||
		slices.ContainsFunc(t.Misconceptions.Listed(), held) || slices.ContainsFunc(missed, restsOnWeak) {
		return record.Remediate
	}
	return record.Revise
}

func (t *turn) previous(w work) (*record.Evaluation, error) {
	if w.Previous == "" {
		return nil, nil
	}
	return t.history.Evaluation(w.Previous)
}

func (t *turn) feedbackOn(w work) feedback.Work {
	return feedback.Work{
		Course: w.Course, Task: w.Task, Evaluation: w.Evaluation, Voice: t.voice,
		Held: func(id string) bool { return t.Misconceptions[id].Held() },
	}
}

func (t *turn) giveFeedback(w work, missed []string, again bool) error {
	previous, err := t.previous(w)
	if err != nil {
		return err
	}
	judged := t.feedbackOn(w)
	judged.Previous, judged.Missed = previous, missed
	w.Feedback = feedback.Compose(judged)
	heading := "**" + t.voice.Name(w.Task.Title) + "**"
	if again {
		heading += " " + t.voice.Say(wording.MarkChanged)
	}
	t.say(record.FeedbackMessage, w.TaskID, heading+"\n\n"+feedback.Markdown(w.Feedback))
	return nil
}

func (t *turn) viewFeedback(e *Event) error {
	var data struct {
		EvaluationID string `json:"evaluationId" doc:"required"`
	}
	if err := e.read(&data); err != nil {
		return err
	}
	w, err := t.workOf(data.EvaluationID)
	if err == nil && !w.Pending() && w.Feedback.ViewedAt == 0 {
		w.Feedback.ViewedAt = t.At
		t.save(w)
	}
	return err
}
