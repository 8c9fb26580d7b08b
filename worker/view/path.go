package view

import (
	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/planning"
	"stepwell/domain/record"
	"stepwell/domain/unit"
)

// path is a course by units, with where a learner is. It holds no task's text, so it stays small in a large course.
type path struct {
	Next       nextStep   `json:"next"`
	Diagnostic *pathTask  `json:"diagnostic,omitempty"`
	Units      []pathUnit `json:"units"`
}

type nextStep struct {
	Type   record.ActionType `json:"type"`
	Why    string            `json:"why"`
	TaskID string            `json:"taskId,omitempty"`
	Title  string            `json:"title,omitempty"`
	Unit   string            `json:"unit,omitempty"`
	Until  calendar.Time     `json:"until,omitempty"`
}

type pathUnit struct {
	ID         string             `json:"id"`
	Title      string             `json:"title"`
	Competency string             `json:"competency"`
	State      planning.UnitState `json:"state"`
	Skills     []pathSkill        `json:"skills"`
	Tasks      []pathTask         `json:"tasks"`
}

type pathSkill struct {
	ID     string `json:"id"`
	Level  int    `json:"level"`
	Target int    `json:"target,omitempty"`
}

type pathTask struct {
	ID       string             `json:"id"`
	Type     course.TaskType    `json:"type"`
	Title    string             `json:"title"`
	Minutes  float64            `json:"minutes,omitempty"`
	State    planning.TaskState `json:"state"`
	Required bool               `json:"required,omitempty"`
	Exam     bool               `json:"exam,omitempty"`
	Due      calendar.Time      `json:"due,omitempty"`

	Why        string        `json:"why,omitempty"`
	OpensAfter []string      `json:"opensAfter,omitempty"`
	OpensAt    calendar.Time `json:"opensAt,omitempty"`
}

// pathWriter draws one learner's path.
type pathWriter struct {
	Source
	where planning.Map
	words planning.Audience
}

func (s Source) path() (*path, error) {
	situation := planning.Situation{
		Course:   s.Newest,
		Goals:    s.State.GoalsIn(s.Newest),
		Model:    &s.State.Model,
		Unopened: s.State.Deadlines(s.Newest).Unopened(s.Now),
		Now:      s.Now,
	}
	w := pathWriter{
		Source: s,
		where:  planning.MapOf(&s.State.Progress, situation),
		words:  planning.Audience{Course: s.Newest, Voice: s.State.Voice(s.Newest), Zone: s.State.Zone(s.Newest)},
	}
	next, err := w.next()
	if err != nil {
		return nil, err
	}
	view := &path{Next: next}
	if diagnostic := s.Newest.Task(s.Newest.Diagnostic); diagnostic != nil {
		view.Diagnostic = new(w.task(diagnostic))
	}
	for _, u := range w.where.Syllabus.Units {
		view.Units = append(view.Units, w.unit(u))
	}
	return view, nil
}

func (w pathWriter) next() (nextStep, error) {
	progress := &w.State.Progress
	next := nextStep{Type: progress.Action.Type, Why: progress.Action.Rationale, Until: progress.Action.Until}
	if progress.Current == "" {
		return next, nil
	}
	sitting, err := w.State.Sitting(w.Versions, w.Newest, progress.Current, w.Now)
	if err != nil {
		return nextStep{}, err
	}
	next.TaskID = progress.Current
	next.Title = w.words.Voice.Read(sitting.Task.Title)
	next.Unit = w.where.Here()
	return next, nil
}

func (w pathWriter) unit(u unit.Unit) pathUnit {
	view := pathUnit{
		ID:         u.ID,
		Title:      w.words.Voice.Read(u.Title),
		Competency: u.Competency,
		State:      w.where.Unit(u),
		Tasks:      []pathTask{},
	}
	for _, id := range u.Skills {
		view.Skills = append(view.Skills, pathSkill{ID: id, Level: w.State.Model.Of(id).Level, Target: w.where.Targets[id]})
	}
	for _, task := range u.Tasks {
		view.Tasks = append(view.Tasks, w.task(task))
	}
	return view
}

func (w pathWriter) task(task *course.Task) pathTask {
	standing := w.where.Task(task)
	return pathTask{
		ID:         task.ID,
		Type:       task.Type,
		Title:      w.words.Voice.Read(task.Title),
		Minutes:    task.Minutes,
		State:      standing.State,
		Required:   w.where.Needs(task.ID),
		Exam:       task.Exam,
		Due:        w.State.Deadlines(w.Newest).Of(task.ID),
		Why:        w.words.WhyClosed(standing),
		OpensAfter: standing.OpensAfter,
		OpensAt:    standing.OpensAt,
	}
}
