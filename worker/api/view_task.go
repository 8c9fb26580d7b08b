package api

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"

	"stepwell/domain"
	"stepwell/domain/answer"
	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/encode"
	"stepwell/domain/planning"
	"stepwell/domain/record"
	"stepwell/domain/wording"
	"stepwell/worker/agent"
)

// taskView is a task as a learner may see it. It is built field by field from what is safe,
// so that nothing added to a course can leak by default.
type taskView struct {
	ID            string          `json:"id"`
	Type          course.TaskType `json:"type"`
	Title         string          `json:"title"`
	Objective     string          `json:"objective"`
	Body          string          `json:"body"`
	Attempt       int             `json:"attempt"`
	CourseVersion int             `json:"courseVersion"`

	Questions    []questionView    `json:"questions"`
	Deliverables []deliverableView `json:"deliverables"`
	Rubric       []criterionView   `json:"rubric"`
	Starter      string            `json:"starter,omitempty"`

	Passed bool `json:"passed"`
	// Blocked is the code of the conflict that handing it in would meet.
	Blocked     string               `json:"blocked,omitempty"`
	Requires    []string             `json:"requires"`
	Indicators  []string             `json:"indicators"`
	Minutes     float64              `json:"minutes,omitempty"`
	PassMark    float64              `json:"passMark,omitempty"`
	Due         calendar.Time        `json:"due,omitempty"`
	DueLocal    string               `json:"dueLocal,omitempty"`
	Hints       hintsView            `json:"hints,omitzero"`
	Scaffolding planning.Scaffolding `json:"scaffolding,omitempty"`
	Example     string               `json:"example,omitempty"`
	Setting     *record.Setting      `json:"setting,omitempty"`
}

type hintsView struct {
	Shown []string `json:"shown,omitempty"`
	Left  int      `json:"left"`
}

type questionView struct {
	ID      string              `json:"id"`
	Type    course.QuestionType `json:"type"`
	Prompt  string              `json:"prompt"`
	Options []optionView        `json:"options,omitempty"`
	Left    []string            `json:"left,omitempty"`
	Right   []string            `json:"right,omitempty"`
	Hints   hintsView           `json:"hints,omitzero"`
}

type optionView struct {
	ID   string `json:"id"`
	Text string `json:"text"`
}

type deliverableView struct {
	ID    string                 `json:"id"`
	Type  course.DeliverableType `json:"type"`
	Title string                 `json:"title,omitempty"`
}

type criterionView struct {
	ID       string `json:"id"`
	Text     string `json:"text"`
	Required bool   `json:"required"`
}

func getTask(l agent.Learner, c call) (taskView, error) { return viewTask(l, c.ID) }

// listTasks lists the author's tasks, then any other with an open attempt.
func listTasks(l agent.Learner, c call) (list[json.RawMessage], error) {
	const pageBytesMax = 1 << 20
	page, bytes := list[json.RawMessage]{Items: []json.RawMessage{}}, 0
	var start uint32
	limit, err := readPage(c.query(), &start)
	if err != nil {
		return page, err
	}
	var ids []string
	for i := range l.Shelf.Newest.Tasks {
		ids = append(ids, l.Shelf.Newest.Tasks[i].ID)
	}
	for _, id := range slices.Sorted(maps.Keys(l.State.Progress.Attempts)) {
		if l.Shelf.Newest.Task(id) == nil {
			ids = append(ids, id)
		}
	}
	for i := int(start); i < len(ids); i++ {
		if len(page.Items) == limit || bytes > pageBytesMax {
			page.Next = cursorOf(i)
			break
		}
		task, err := viewTask(l, ids[i])
		if err != nil {
			return page, err
		}
		item := encode.JSON(task)
		page.Items, bytes = append(page.Items, item), bytes+len(item)
	}
	return page, nil
}

func viewTask(l agent.Learner, id string) (taskView, error) {
	s, err := l.State.Sitting(l.Shelf, l.Shelf.Newest, id, l.Now)
	if err != nil {
		return taskView{}, err
	}
	task, voice := s.Task, l.State.Voice(s.Course)
	view := taskView{
		ID: id, Type: task.Type, Title: voice.Read(task.Title), Objective: voice.Read(task.Objective), Body: voice.Read(task.Body),
		Attempt: s.Attempt.Number, CourseVersion: s.Course.Version, Starter: voice.Read(task.Starter),
		Questions: viewQuestions(l.State, s.Paper, s.Attempt), Deliverables: []deliverableView{}, Rubric: viewRubric(task, voice),
		Passed: l.State.Progress.Tasks[id].Passed(), Requires: orEmpty(task.Requires), Indicators: orEmpty(task.Indicators),
		Minutes: task.Minutes, Due: l.State.Deadline(task), Hints: viewHints(task.Hints, s.Attempt.HintsShown[""], voice),
		Scaffolding: s.Attempt.Scaffolding, Setting: s.Attempt.Setting,
	}
	for _, d := range task.Deliverables {
		view.Deliverables = append(view.Deliverables, deliverableView{d.ID, d.Type, voice.Read(d.Title)})
	}
	if barrier := l.State.Barrier(s.Course, task, l.Now); barrier != nil && !s.Open {
		view.Blocked = barrier.Code
	}
	if task.Type != course.Lesson && id != s.Course.Diagnostic {
		view.PassMark = s.Course.Policy.PassMark
	}
	if view.Due > 0 {
		view.DueLocal = l.State.Profile.TimeZone.Format(view.Due)
	}
	if task.Type == course.Lesson || s.Attempt.Scaffolding == planning.ShowExample {
		view.Example = voice.Read(task.Example)
	}
	return view, nil
}

func viewHints(hints []course.Text, shown int, voice wording.Voice) hintsView {
	return hintsView{Shown: voice.ReadAll(hints[:shown]), Left: len(hints) - shown}
}

func viewRubric(task *course.Task, voice wording.Voice) []criterionView {
	rubric := []criterionView{}
	for _, c := range task.Rubric {
		rubric = append(rubric, criterionView{c.ID, voice.Read(c.Text), c.Required})
	}
	return rubric
}

func viewQuestions(state *domain.State, paper domain.Paper, attempt planning.Attempt) []questionView {
	voice, views := state.Voice(paper.Course), []questionView{}
	for _, q := range paper.Questions {
		view := questionView{
			ID:     q.ID,
			Type:   q.Type,
			Prompt: voice.Read(q.Prompt),
			Hints:  viewHints(q.Hints, attempt.HintsShown[q.ID], voice),
		}
		seed := state.Incarnation + strconv.Itoa(attempt.Number) + q.ID
		shown := answer.Show(q.Item(), seed)
		for _, option := range shown.Options {
			view.Options = append(view.Options, optionView{option.ID, voice.Read(option.Text)})
		}
		view.Left, view.Right = shown.Left, shown.Right
		views = append(views, view)
	}
	return views
}
