package coursefile

import (
	"slices"

	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/fault"
	"stepwell/domain/validate"
)

// Limits on a task.
const (
	askedMax        = 100 // questions in one attempt
	deliverablesMax = 10
	criteriaMax     = 50

	minutesMax = 100_000
)

func (v *validator) allTasks(s *course.Outline) {
	requires := map[string][]string{}
	for i := range s.Tasks {
		path, task := document.Index("tasks", i), &s.Tasks[i]
		v.task(path, task)
		requires[task.ID] = task.Requires
		if task.ID != s.Diagnostic || s.Diagnostic == "" {
			continue
		}
		if task.Type != course.Quiz {
			v.Add("diagnostic", fault.Inconsistent, "must name a quiz, and %q is not one", task.ID)
		}
		if len(task.Requires) > 0 {
			v.Add(path+".requires", fault.Inconsistent, "the diagnostic comes first, so it cannot require a task")
		}
	}
	if s.Diagnostic != "" {
		v.Refer(v.tasks, "diagnostic", s.Diagnostic)
	}
	v.NoCycles(v.tasks, requires)
}

func (v *validator) task(path string, t *course.Task) {
	if course.IsMadeUp(t.ID) {
		v.Add(path+".id", fault.Malformed, "ids that start with %s, %s or %s are kept for the agent's own tasks",
			course.ReviewPrefix, course.ProbePrefix, course.ExplainPrefix)
	}
	v.Text(path+".title", t.Title)
	v.OptionalText(path+".objective", t.Objective)
	v.OptionalText(path+".body", t.Body)
	v.OptionalText(path+".example", t.Example)
	v.OptionalText(path+".starter", t.Starter)
	v.guidance(path+".guidance", t.Guidance)
	v.Texts(path+".hints", t.Hints)
	v.ReferAll(v.indicators, path+".indicators", t.Indicators)
	v.ReferAll(v.tasks, path+".requires", t.Requires)
	v.ReferAll(v.misconceptions, path+".remedies", t.Remedies)
	if t.Minutes < 0 || t.Minutes > minutesMax {
		v.Add(path+".minutes", fault.OutOfRange, "must be from 0 to %d", minutesMax)
	}
	v.dates(path, t)
	switch t.Type {
	case course.Lesson:
	case course.Quiz:
		v.quiz(path, t)
	case course.Project:
		v.project(path, t)
	default:
		v.Add(path+".type", fault.Malformed, "must be lesson, quiz or project, not %s", fault.Quote(string(t.Type)))
		return
	}
	v.OnlyFor(path+".exam", t.Exam, t.Type != course.Lesson, "quizzes and projects")
	v.OnlyFor(path+".questions", len(t.Questions) > 0, t.Type == course.Quiz, "quizzes")
	v.OnlyFor(path+".pick", t.Pick != 0, t.Type == course.Quiz, "quizzes")
	v.OnlyFor(path+".deliverables", len(t.Deliverables) > 0, t.Type == course.Project, "projects")
	v.OnlyFor(path+".rubric", len(t.Rubric) > 0, t.Type == course.Project, "projects")
	v.OnlyFor(path+".starter", len(t.Starter) > 0, t.Type == course.Project, "projects")
}

// dates refuses a task that is due before it opens, if both dates are of one sort and so that holds for every learner.
func (v *validator) dates(path string, t *course.Task) {
	const anyStart calendar.Time = 1
	opens := t.Opens.At(anyStart, "")
	due := t.Due.At(anyStart, 0, "")
	if t.Opens.FollowsStart() == t.Due.FollowsStart() && 0 < due && due < opens {
		v.Add(path+".due", fault.Inconsistent, "is %s, which is before the task opens at %s", t.Due, t.Opens)
	}
}

func (v *validator) quiz(path string, t *course.Task) {
	v.ReferAll(v.questions, path+".questions", t.Questions)
	switch pool := len(t.Questions); {
	case pool == 0:
		v.Add(path+".questions", fault.Required, "a quiz needs a question")
	case t.Pick != 0:
		v.Within(path+".pick", t.Pick, 1, min(pool, askedMax))
	case pool > askedMax:
		v.Add(path+".questions", fault.TooMany, "a quiz asks at most %d questions; set pick to draw from a larger pool", askedMax)
	}
}

func (v *validator) project(path string, t *course.Task) {
	v.Count(path+".deliverables", "deliverables", len(t.Deliverables), 1, deliverablesMax)
	v.Count(path+".rubric", "criteria", len(t.Rubric), 1, criteriaMax)
	deliverables, criteria := validate.NewIDs("deliverable"), validate.NewIDs("criterion")
	for i, d := range t.Deliverables {
		path := document.Index(path+".deliverables", i)
		v.Declare(deliverables, path, d.ID)
		if !slices.Contains([]course.DeliverableType{course.URLDeliverable, course.TextDeliverable, course.FileDeliverable}, d.Type) {
			v.Add(path+".type", fault.Malformed, "must be url, text or file, not %s", fault.Quote(string(d.Type)))
		}
	}
	for i, c := range t.Rubric {
		path := document.Index(path+".rubric", i)
		v.Declare(criteria, path, c.ID)
		v.Text(path+".text", c.Text)
		v.Refer(v.indicators, path+".indicator", c.Indicator)
		v.trap(path, c.Misconception)
		v.Weight(path+".weight", c.Share())
		if c.Check != nil {
			v.Refer(deliverables, path+".check.deliverable", c.Check.Deliverable)
			v.check(path+".check", c.Check, t)
		}
	}
}
