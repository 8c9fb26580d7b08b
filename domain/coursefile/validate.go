package coursefile

import (
	"maps"
	"slices"

	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/fault"
	"stepwell/domain/validate"
	"stepwell/domain/variant"
)

// Limits on a course. The learner's state grows with the first two, and is read on every event.
const (
	indicatorsMax     = 500
	misconceptionsMax = 500
	goalsMax          = 100
	levelMax          = 4

	countMax = 100 // of attempts, repeats, failures and hints in a policy
	callsMax = 10_000_000

	guidanceRunesMax = 4000 // It is paid for in every call to the LLM.
)

// validator checks the rules that span fields. It must cope with fields that failed to decode.
type validator struct {
	validate.Report
	indicators, misconceptions, questions, tasks *validate.IDs

	templates variant.Checker
}

// newValidator declares the ids of an outline. Those of the questions are declared as they are read.
func newValidator(s *course.Outline) *validator {
	v := &validator{
		indicators:     validate.NewIDs("indicator"),
		misconceptions: validate.NewIDs("misconception"),
		questions:      validate.NewIDs("question"),
		tasks:          validate.NewIDs("task"),
		templates:      variant.Checker{Language: s.Language},
	}
	v.declareAll(s)
	return v
}

// outline checks all but the questions, once those have been declared.
func (v *validator) outline(s *course.Outline) {
	v.ID("id", s.ID)
	v.Text("title", s.Title)
	v.OptionalText("contact", s.Contact)
	v.OptionalText("credit", s.Credit)
	v.guidance("guidance", s.Guidance)
	v.framework(s)
	for i, goal := range s.Goals {
		v.goal(document.Index("goals", i), goal)
	}
	v.allTasks(s)
	v.policy(s.Policy)
	if s.Weights != nil {
		v.weights(s.Weights)
	}
}

func (v *validator) declareAll(s *course.Outline) {
	competencies, goals := validate.NewIDs("competency"), validate.NewIDs("goal")
	for i, competency := range s.Competencies {
		path := document.Index("competencies", i)
		v.Declare(competencies, path, competency.ID)
		for j, indicator := range competency.Indicators {
			v.Declare(v.indicators, document.Index(path+".indicators", j), indicator.ID)
		}
	}
	for i, goal := range s.Goals {
		v.Declare(goals, document.Index("goals", i), goal.ID)
	}
	for i, m := range s.Misconceptions {
		v.Declare(v.misconceptions, document.Index("misconceptions", i), m.ID)
	}
	for i := range s.Tasks {
		v.Declare(v.tasks, document.Index("tasks", i), s.Tasks[i].ID)
	}
	v.Count("competencies", "indicators", v.indicators.Len(), 1, indicatorsMax)
	v.Count("goals", "goals", len(s.Goals), 1, goalsMax)
	v.Count("misconceptions", "misconceptions", len(s.Misconceptions), 0, misconceptionsMax)
	v.Count("tasks", "tasks", len(s.Tasks), 0, course.TasksMax)
}

func (v *validator) framework(s *course.Outline) {
	requires := map[string][]string{}
	for i, competency := range s.Competencies {
		path := document.Index("competencies", i)
		v.Text(path+".title", competency.Title)
		for j, indicator := range competency.Indicators {
			path := document.Index(path+".indicators", j)
			v.Text(path+".title", indicator.Title)
			v.ReferAll(v.indicators, path+".requires", indicator.Requires)
			requires[indicator.ID] = indicator.Requires
		}
	}
	v.NoCycles(v.indicators, requires)
	for i, m := range s.Misconceptions {
		path := document.Index("misconceptions", i)
		v.Refer(v.indicators, path+".indicator", m.Indicator)
		v.Text(path+".title", m.Title)
		v.Text(path+".explanation", m.Explanation)
	}
}

func (v *validator) guidance(path string, guidance course.Text) {
	for _, translation := range guidance {
		v.OptionalWords(path, translation.Words, guidanceRunesMax)
	}
}

func (v *validator) goal(path string, goal course.Goal) {
	v.Text(path+".title", goal.Title)
	if len(goal.Targets)+len(goal.Tasks) == 0 {
		v.Add(path+".targets", fault.Required, "a goal needs a target or a task")
	}
	for _, indicator := range slices.Sorted(maps.Keys(goal.Targets)) {
		path := document.Key(path+".targets", indicator)
		v.Refer(v.indicators, path, indicator)
		v.Within(path, goal.Targets[indicator], 1, levelMax)
	}
	v.ReferAll(v.tasks, path+".tasks", goal.Tasks)
}

func (v *validator) policy(p course.Policy) {
	if p.PassMark <= 0 || p.PassMark > 1 {
		v.Add("policy.passMark", fault.OutOfRange, "must be above 0 and at most 1; write 70%% as 0.7")
	}
	v.Within("policy.maxAttempts", p.MaxAttempts, 1, countMax)
	v.Within("policy.maxRepeats", p.MaxRepeats, 1, countMax)
	v.Within("policy.failureLimit", p.FailureLimit, 1, countMax)
	v.Within("policy.hintLimit", p.HintLimit, 1, countMax)
	v.Within("policy.llmCallsPerLearner", p.LLMCallsPerLearner, 0, callsMax)
	v.Within("policy.llmCallsPerCourse", p.LLMCallsPerCourse, 0, callsMax)
	if !slices.Contains([]course.Solutions{course.Never, course.AfterAttempts, course.AfterTry}, p.Solutions.OrDefault()) {
		v.Add("policy.solutions", fault.Malformed, "must be never, afterAttempts or afterTry, not %s", fault.Quote(string(p.Solutions)))
	}
	if !slices.Contains([]course.LLMMarks{course.Earned, course.Suggested, course.Trusted}, p.LLMMarks.OrDefault()) {
		v.Add("policy.llmMarks", fault.Malformed, "must be earned, suggested or trusted, not %s", fault.Quote(string(p.LLMMarks)))
	}
}
