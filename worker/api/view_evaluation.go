package api

import (
	"encoding/json"
	"slices"

	"stepwell/domain"
	"stepwell/domain/answer"
	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/fault"
	"stepwell/domain/planning"
	"stepwell/domain/record"
	"stepwell/domain/variant"
	"stepwell/worker/agent"
	"stepwell/worker/effect"
)

type evaluationView struct {
	ID            string            `json:"id"`
	EventID       string            `json:"eventId"`
	TaskID        string            `json:"taskId"`
	Attempt       int               `json:"attempt"`
	CourseVersion int               `json:"courseVersion"`
	At            calendar.Time     `json:"at"`
	Late          bool              `json:"late"`
	Status        string            `json:"status"`
	Outcome       *record.Outcome   `json:"outcome"`
	Score         *float64          `json:"score"`
	Marks         []markView        `json:"marks"`
	Feedback      record.Feedback   `json:"feedback"`
	Appeal        string            `json:"appeal,omitempty"`
	Snapshots     []record.Snapshot `json:"snapshots,omitempty"`
	Doubt         *record.Doubt     `json:"authorship,omitempty"` // for staff
}

type markView struct {
	ID         string            `json:"id"`
	Score      *float64          `json:"score"`
	Answer     json.RawMessage   `json:"answer,omitempty"`
	Confidence *float64          `json:"confidence,omitempty"`
	Quote      string            `json:"quote,omitempty"`
	Comment    string            `json:"comment,omitempty"`
	Evaluator  *record.Evaluator `json:"evaluator,omitempty"`

	// For staff.
	Suggested *record.Judgement `json:"suggested,omitempty"`
	Overruled *record.Judgement `json:"overruled,omitempty"`
}

func viewEvaluation(e *record.Evaluation, forStaff bool) evaluationView {
	view := evaluationView{
		ID: e.ID, EventID: e.EventID, TaskID: e.TaskID, Attempt: e.Attempt, CourseVersion: e.CourseVersion, At: e.At, Late: e.Late,
		Status: "pending", Outcome: orNull(e.Outcome), Marks: []markView{}, Feedback: e.Feedback, Appeal: e.Appeal, Snapshots: e.Snapshots,
	}
	view.Feedback.Issues = orEmpty(e.Feedback.Issues)
	if !e.Pending() {
		view.Status = "graded"
	}
	if forStaff {
		view.Doubt = e.Doubt
	}
	if e.Void() { // nothing was marked
		return view
	}
	if !e.Pending() {
		view.Score = &e.Score
	}
	for _, m := range e.Marks {
		mark := markView{ID: m.ID, Answer: m.Answer, Confidence: m.Confidence}
		if j := m.Judgement; j != nil {
			mark.Score, mark.Quote, mark.Comment, mark.Evaluator = &j.Score, j.Quote, j.Comment, &j.By
		}
		if forStaff {
			mark.Suggested, mark.Overruled = m.Suggested, m.Overruled
		}
		view.Marks = append(view.Marks, mark)
	}
	return view
}

func viewStoredEvaluation(stored []byte, c call) (evaluationView, error) {
	var e record.Evaluation
	err := json.Unmarshal(stored, &e)
	return viewEvaluation(&e, c.fromStaff()), err
}

// evaluationDetail adds the paper as the learner saw it and, for staff, what to mark it against.
type evaluationDetail struct {
	evaluationView
	Title     string             `json:"title"`
	Questions []questionView     `json:"questions"`
	Rubric    []criterionView    `json:"rubric"`
	Keys      map[string]keyView `json:"keys,omitempty"`
}

type keyView struct {
	Answer   any      `json:"answer"`
	Criteria []string `json:"criteria,omitempty"`
}

func findEvaluation(l agent.Learner, id string) (*record.Evaluation, error) {
	e, err := l.Evaluation(id)
	if e == nil && err == nil {
		err = fault.New(fault.NotFound, "evaluation_not_found", "this learner has no evaluation %s", fault.Quote(id))
	}
	return e, err
}

func getEvaluation(l agent.Learner, c call) (evaluationDetail, error) {
	e, err := findEvaluation(l, c.ID)
	if err != nil {
		return evaluationDetail{}, err
	}
	paper, err := l.State.PaperOf(l.Shelf, e)
	if err != nil {
		return evaluationDetail{}, err
	}
	voice := l.State.Voice(paper.Course)
	detail := evaluationDetail{
		evaluationView: viewEvaluation(e, c.fromStaff()), Title: voice.Read(paper.Task.Title),
		Questions: viewQuestions(l.State, paper, planning.Attempt{Number: e.Attempt}), Rubric: viewRubric(paper.Task, voice),
	}
	if c.fromStaff() {
		detail.Keys = map[string]keyView{}
		for _, q := range paper.Questions {
			if mark := e.Mark(q.ID); domain.Regraded(mark) && l.Shelf.Newest.HasQuestion(q.ID) {
				q = variant.Of(l.Shelf.Newest.Question(q.ID), mark.Values)
			}
			key := answer.WrittenKey(q.Item())
			if q.Type == course.Open {
				key = voice.Read(q.Key.Reference)
			}
			detail.Keys[q.ID] = keyView{key, voice.ReadAll(q.Criteria)}
		}
	}
	return detail, nil
}

// snapshotView holds a page inside JSON, so that no browser ever runs it as one of ours.
type snapshotView struct {
	record.Snapshot
	Content string `json:"content"`
}

func getSnapshot(l agent.Learner, c call) (snapshotView, error) {
	e, err := findEvaluation(l, c.ID)
	if err != nil {
		return snapshotView{}, err
	}
	i := slices.IndexFunc(e.Snapshots, func(s record.Snapshot) bool { return s.Deliverable == c.Part })
	if i < 0 {
		return snapshotView{}, fault.New(fault.NotFound, "snapshot_not_found", "this evaluation has no snapshot of %s", fault.Quote(c.Part))
	}
	content, err := l.Store.File(effect.SnapshotName(e.ID, c.Part))
	return snapshotView{e.Snapshots[i], content}, err
}
