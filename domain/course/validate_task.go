package course

import (
	"regexp"
	"slices"

	"github.com/andybalholm/cascadia"

	"stepwell/domain/document"
	"stepwell/domain/fault"
)

// Limits on a task.
const (
	AskedMax        = 100 // questions in one attempt
	DeliverablesMax = 10
	CriteriaMax     = 50

	minutesMax      = 100_000
	weightMax       = 1000
	patternBytesMax = 500
)

func (v *validator) allTasks(s *Source) {
	requires := map[string][]string{}
	for i := range s.Tasks {
		path, task := document.Index("tasks", i), &s.Tasks[i]
		v.task(path, task)
		requires[task.ID] = task.Requires
		if task.ID != s.Diagnostic || s.Diagnostic == "" {
			continue
		}
		if task.Type != Quiz {
			v.Add("diagnostic", "must name a quiz, and %q is not one", task.ID)
		}
		if len(task.Requires) > 0 {
			v.Add(path+".requires", "the diagnostic comes first, so it cannot require a task")
		}
	}
	if s.Diagnostic != "" {
		v.refer(v.tasks, "diagnostic", s.Diagnostic)
	}
	v.noCycles(v.tasks, requires)
}

func (v *validator) task(path string, t *Task) {
	if IsMadeUp(t.ID) {
		v.Add(path+".id", "ids that start with %s, %s or %s are kept for the agent's own tasks", ReviewPrefix, ProbePrefix, ExplainPrefix)
	}
	v.text(path+".title", t.Title)
	v.optionalText(path+".objective", t.Objective)
	v.optionalText(path+".body", t.Body)
	v.optionalText(path+".example", t.Example)
	v.optionalText(path+".starter", t.Starter)
	v.texts(path+".hints", t.Hints)
	v.referAll(v.indicators, path+".indicators", t.Indicators)
	v.referAll(v.tasks, path+".requires", t.Requires)
	v.referAll(v.misconceptions, path+".remedies", t.Remedies)
	if t.Minutes < 0 || t.Minutes > minutesMax {
		v.Add(path+".minutes", "must be from 0 to %d", minutesMax)
	}
	switch t.Type {
	case Lesson:
	case Quiz:
		v.quiz(path, t)
	case Project:
		v.project(path, t)
	default:
		v.Add(path+".type", "must be lesson, quiz or project, not %s", fault.Quote(string(t.Type)))
		return
	}
	v.onlyFor(path+".questions", len(t.Questions) > 0, t.Type == Quiz, "quizzes")
	v.onlyFor(path+".pick", t.Pick != 0, t.Type == Quiz, "quizzes")
	v.onlyFor(path+".deliverables", len(t.Deliverables) > 0, t.Type == Project, "projects")
	v.onlyFor(path+".rubric", len(t.Rubric) > 0, t.Type == Project, "projects")
	v.onlyFor(path+".starter", len(t.Starter) > 0, t.Type == Project, "projects")
}

func (v *validator) quiz(path string, t *Task) {
	v.referAll(v.questions, path+".questions", t.Questions)
	switch pool := len(t.Questions); {
	case pool == 0:
		v.Add(path+".questions", "a quiz needs a question")
	case t.Pick != 0:
		v.within(path+".pick", t.Pick, 1, min(pool, AskedMax))
	case pool > AskedMax:
		v.Add(path+".questions", "a quiz asks at most %d questions; set pick to draw from a larger pool", AskedMax)
	}
}

func (v *validator) project(path string, t *Task) {
	v.count(path+".deliverables", "deliverables", len(t.Deliverables), 1, DeliverablesMax)
	v.count(path+".rubric", "criteria", len(t.Rubric), 1, CriteriaMax)
	deliverables, criteria := newNames("deliverable"), newNames("criterion")
	for i, d := range t.Deliverables {
		path := document.Index(path+".deliverables", i)
		v.declare(deliverables, path, d.ID)
		if !slices.Contains([]DeliverableType{URLDeliverable, TextDeliverable, FileDeliverable}, d.Type) {
			v.Add(path+".type", "must be url, text or file, not %s", fault.Quote(string(d.Type)))
		}
	}
	for i, c := range t.Rubric {
		path := document.Index(path+".rubric", i)
		v.declare(criteria, path, c.ID)
		v.text(path+".text", c.Text)
		v.refer(v.indicators, path+".indicator", c.Indicator)
		if c.Misconception != "" {
			v.refer(v.misconceptions, path+".misconception", c.Misconception)
		}
		if c.Share() <= 0 || c.Share() > weightMax {
			v.Add(path+".weight", "must be above 0 and at most %d", weightMax)
		}
		if c.Check != nil {
			v.refer(deliverables, path+".check.deliverable", c.Check.Deliverable)
			v.check(path+".check", c.Check, t)
		}
	}
}

func (v *validator) check(path string, c *Check, t *Task) {
	switch c.Type {
	case Reachable:
		if slices.ContainsFunc(t.Deliverables, func(d Deliverable) bool { return d.ID == c.Deliverable && d.Type != URLDeliverable }) {
			v.Add(path+".deliverable", "only a url deliverable can be reachable")
		}
	case Selector:
		v.pattern(path+".selector", "a CSS selector", c.Selector, func(s string) error { _, err := cascadia.ParseGroup(s); return err })
	case Matches:
		v.pattern(path+".pattern", "an RE2 pattern", c.Pattern, func(s string) error { _, err := regexp.Compile(s); return err })
	case Contains:
		v.filled(path+".text", c.Text)
	case Service:
		v.filled(path+".service", c.Service)
	case Words:
		if c.Min == 0 {
			v.Add(path+".min", "is required")
		}
	default:
		v.Add(path+".type", "must be reachable, selector, contains, matches, words or service, not %s", fault.Quote(string(c.Type)))
		return
	}
	if c.Min < 0 {
		v.Add(path+".min", "must not be negative")
	}
	v.onlyFor(path+".min", c.Min != 0, c.Type == Selector || c.Type == Words, "selector and words checks")
	v.onlyFor(path+".selector", c.Selector != "", c.Type == Selector, "selector checks")
	v.onlyFor(path+".text", c.Text != "", c.Type == Contains, "contains checks")
	v.onlyFor(path+".pattern", c.Pattern != "", c.Type == Matches, "matches checks")
	v.onlyFor(path+".source", c.Source, c.Type == Contains || c.Type == Matches, "contains and matches checks")
	v.onlyFor(path+".service", c.Service != "", c.Type == Service, "service checks")
}

func (v *validator) filled(path, text string) bool {
	if isBlank(text) {
		v.Add(path, "is required")
	}
	return !isBlank(text)
}

func (v *validator) pattern(path, what, text string, compile func(string) error) {
	if !v.filled(path, text) {
		return
	}
	if len(text) > patternBytesMax {
		v.Add(path, "may have at most %d bytes", patternBytesMax)
	} else if err := compile(text); err != nil {
		v.Add(path, "is not %s: %v", what, err)
	}
}
