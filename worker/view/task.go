package view

import (
	"maps"
	"slices"

	"stepwell/domain/answer"
	"stepwell/domain/attempt"
	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/record"
	"stepwell/domain/wording"
)

// Task is a task as a learner may see it, in its present attempt.
type Task struct {
	ID            string          `json:"id"`
	Type          course.TaskType `json:"type"`
	Title         string          `json:"title"`
	Objective     string          `json:"objective"`
	Body          string          `json:"body"`
	Attempt       int             `json:"attempt"`
	CourseVersion int             `json:"courseVersion"`

	Questions    []question    `json:"questions"`
	Deliverables []deliverable `json:"deliverables"`
	Rubric       []criterion   `json:"rubric"`
	Starter      string        `json:"starter,omitempty"`

	// Language is that of the task's text, which may not be the learner's.
	Language course.Locale `json:"language,omitempty"`

	Exam   bool `json:"exam,omitempty"`
	Passed bool `json:"passed"`
	// Blocked is the code of the conflict that handing it in would meet.
	Blocked     string              `json:"blocked,omitempty"`
	Requires    []string            `json:"requires"`
	Indicators  []string            `json:"indicators"`
	Minutes     float64             `json:"minutes,omitempty"`
	PassMark    float64             `json:"passMark,omitempty"`
	Due         calendar.Time       `json:"due,omitempty"`
	DueLocal    string              `json:"dueLocal,omitempty"`
	Extended    bool                `json:"extended,omitempty"`
	Opens       calendar.Time       `json:"opens,omitempty"`
	Hints       hints               `json:"hints,omitzero"`
	Scaffolding attempt.Scaffolding `json:"scaffolding,omitempty"`
	Example     string              `json:"example,omitempty"`
	Setting     *record.Setting     `json:"setting,omitempty"`
}

type deliverable struct {
	ID    string                 `json:"id"`
	Type  course.DeliverableType `json:"type"`
	Title string                 `json:"title,omitempty"`
}

type criterion struct {
	ID       string `json:"id"`
	Text     string `json:"text"`
	Required bool   `json:"required"`
	// These are set if tests judge it.
	Deliverable string `json:"deliverable,omitempty"`
	answer.ShownSuite
}

// TaskIDs lists the author's tasks, and then any other task that has an open attempt.
func (s Source) TaskIDs() []string {
	var ids []string
	for i := range s.Newest.Tasks {
		ids = append(ids, s.Newest.Tasks[i].ID)
	}
	for _, id := range slices.Sorted(maps.Keys(s.State.Progress.Attempts)) {
		if s.Newest.Task(id) == nil {
			ids = append(ids, id)
		}
	}
	return ids
}

// Task shows one task. Staff see it just as the learner does, and also before it opens.
func (s Source) Task(id string) (Task, error) {
	sitting, err := s.State.Sitting(s.Versions, s.Newest, id, s.Now)
	if err != nil {
		return Task{}, err
	}
	task := sitting.Task
	voice := s.State.Voice(sitting.Course)
	view := Task{
		ID:            id,
		Type:          task.Type,
		Title:         voice.Read(task.Title),
		Objective:     voice.Read(task.Objective),
		Body:          voice.Read(task.Body),
		Attempt:       sitting.Attempt.Number,
		CourseVersion: sitting.Course.Version,
		Questions:     s.questions(sitting),
		Deliverables:  deliverablesOf(task, voice),
		Rubric:        rubricOf(task, voice),
		Starter:       voice.Read(task.Starter),
		Language:      languageOfTask(sitting, voice),
		Exam:          sitting.Exam,
		Passed:        s.State.Progress.Tasks[id].Passed(),
		Requires:      orEmpty(task.Requires),
		Indicators:    orEmpty(task.Indicators),
		Minutes:       task.Minutes,
	}
	if !sitting.Exam {
		view.Hints = hintsOf(task.Hints, sitting.TaskHintsShown(), voice)
		view.Scaffolding = sitting.Attempt.Scaffolding
		view.Setting = sitting.Attempt.Setting
	}
	if task.Type != course.Lesson && id != sitting.Course.Diagnostic {
		view.PassMark = sitting.Course.Policy.PassMark
	}
	if task.Type == course.Lesson || view.Scaffolding == attempt.ShowExample {
		view.Example = voice.Read(task.Example)
	}
	return s.withDates(view, task), nil
}

// withDates adds when a task opens and is due, and what stands in its way.
func (s Source) withDates(view Task, task *course.Task) Task {
	deadlines := s.State.Deadlines(s.Newest)
	if deadlines.ClosedUntil(task.ID, s.Now) > 0 && s.Audience != ForStaff {
		view = view.sealed()
	}
	if barrier := deadlines.Barrier(task, s.Now); barrier != nil {
		view.Blocked = barrier.Code
	}
	if newest := s.Newest.Task(task.ID); newest != nil {
		view.Opens = deadlines.Opens(newest)
	}
	view.Due = deadlines.Of(task.ID)
	view.Extended = deadlines.IsExtended(task.ID)
	if view.Due > 0 {
		view.DueLocal = s.State.Zone(s.Newest).Format(view.Due)
	}
	return view
}

// sealed keeps only what may be known of a task before it opens.
func (t Task) sealed() Task {
	return Task{
		ID:            t.ID,
		Type:          t.Type,
		Title:         t.Title,
		Objective:     t.Objective,
		Attempt:       t.Attempt,
		CourseVersion: t.CourseVersion,
		Language:      t.Language,
		Questions:     []question{},
		Deliverables:  []deliverable{},
		Rubric:        []criterion{},
		Exam:          t.Exam,
		Requires:      t.Requires,
		Indicators:    t.Indicators,
		Minutes:       t.Minutes,
		PassMark:      t.PassMark,
	}
}

func deliverablesOf(task *course.Task, voice wording.Voice) []deliverable {
	views := []deliverable{}
	for _, each := range task.Deliverables {
		views = append(views, deliverable{ID: each.ID, Type: each.Type, Title: voice.Read(each.Title)})
	}
	return views
}

func rubricOf(task *course.Task, voice wording.Voice) []criterion {
	views := []criterion{}
	for _, each := range task.Rubric {
		view := criterion{ID: each.ID, Text: voice.Read(each.Text), Required: each.Required}
		if check := each.Check; check != nil && check.Type == course.Tests {
			view.Deliverable = check.Deliverable
			view.ShownSuite = answer.ShowSuite(check.Suite())
		}
		views = append(views, view)
	}
	return views
}
