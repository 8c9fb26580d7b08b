package course

import (
	"maps"
	"slices"
	"strings"

	"stepwell/domain/document"
	"stepwell/domain/fault"
)

// Limits on a course. The learner's state grows with the first three, and is read on every event.
const (
	IndicatorsMax     = 500
	TasksMax          = 1000
	MisconceptionsMax = 500
	GoalsMax          = 100
	LevelMax          = 4

	countMax = 100 // of attempts, repeats, failures and hints in a policy
	callsMax = 10_000_000
)

// validator checks the rules that span fields. It must cope with fields that failed to decode.
type validator struct {
	fault.Problems
	indicators, misconceptions, questions, tasks *names

	language     Locale
	templateWork int
}

// names is the set of ids of one sort.
type names struct {
	noun  string
	paths map[string]string
	ids   []string
}

func newNames(noun string) *names { return &names{noun: noun, paths: map[string]string{}} }

func validate(s *Source) fault.Problems {
	v := &validator{
		indicators: newNames("indicator"), misconceptions: newNames("misconception"),
		questions: newNames("question"), tasks: newNames("task"), language: s.Language,
	}
	if err := CheckID(s.ID); err != nil {
		v.Add("id", "%v", err)
	}
	v.text("title", s.Title)
	v.declareAll(s)
	v.framework(s)
	for i, goal := range s.Goals {
		v.goal(document.Index("goals", i), goal)
	}
	for i := range s.Questions {
		v.question(document.Index("questions", i), &s.Questions[i])
	}
	v.allTasks(s)
	v.policy(s.Policy)
	if s.Weights != nil {
		v.weights(s.Weights)
	}
	return v.Problems
}

func (v *validator) declareAll(s *Source) {
	competencies, goals := newNames("competency"), newNames("goal")
	for i, competency := range s.Competencies {
		path := document.Index("competencies", i)
		v.declare(competencies, path, competency.ID)
		for j, indicator := range competency.Indicators {
			v.declare(v.indicators, document.Index(path+".indicators", j), indicator.ID)
		}
	}
	for i, goal := range s.Goals {
		v.declare(goals, document.Index("goals", i), goal.ID)
	}
	for i, m := range s.Misconceptions {
		v.declare(v.misconceptions, document.Index("misconceptions", i), m.ID)
	}
	for i := range s.Questions {
		v.declare(v.questions, document.Index("questions", i), s.Questions[i].ID)
	}
	for i := range s.Tasks {
		v.declare(v.tasks, document.Index("tasks", i), s.Tasks[i].ID)
	}
	v.count("competencies", "indicators", len(v.indicators.ids), 1, IndicatorsMax)
	v.count("goals", "goals", len(s.Goals), 1, GoalsMax)
	v.count("misconceptions", "misconceptions", len(s.Misconceptions), 0, MisconceptionsMax)
	v.count("tasks", "tasks", len(s.Tasks), 0, TasksMax)
}

func (v *validator) framework(s *Source) {
	requires := map[string][]string{}
	for i, competency := range s.Competencies {
		path := document.Index("competencies", i)
		v.text(path+".title", competency.Title)
		for j, indicator := range competency.Indicators {
			path := document.Index(path+".indicators", j)
			v.text(path+".title", indicator.Title)
			v.referAll(v.indicators, path+".requires", indicator.Requires)
			requires[indicator.ID] = indicator.Requires
		}
	}
	v.noCycles(v.indicators, requires)
	for i, m := range s.Misconceptions {
		path := document.Index("misconceptions", i)
		v.refer(v.indicators, path+".indicator", m.Indicator)
		v.text(path+".title", m.Title)
		v.text(path+".explanation", m.Explanation)
	}
}

func (v *validator) goal(path string, goal Goal) {
	v.text(path+".title", goal.Title)
	if len(goal.Targets)+len(goal.Tasks) == 0 {
		v.Add(path+".targets", "a goal needs a target or a task")
	}
	for _, indicator := range slices.Sorted(maps.Keys(goal.Targets)) {
		path := document.Key(path+".targets", indicator)
		v.refer(v.indicators, path, indicator)
		v.within(path, goal.Targets[indicator], 1, LevelMax)
	}
	v.referAll(v.tasks, path+".tasks", goal.Tasks)
}

func (v *validator) policy(p Policy) {
	if p.PassMark <= 0 || p.PassMark > 1 {
		v.Add("policy.passMark", "must be above 0 and at most 1; write 70%% as 0.7")
	}
	v.within("policy.maxAttempts", p.MaxAttempts, 1, countMax)
	v.within("policy.maxRepeats", p.MaxRepeats, 1, countMax)
	v.within("policy.failureLimit", p.FailureLimit, 1, countMax)
	v.within("policy.hintLimit", p.HintLimit, 1, countMax)
	v.within("policy.llmCallsPerLearner", p.LLMCallsPerLearner, 0, callsMax)
	v.within("policy.llmCallsPerCourse", p.LLMCallsPerCourse, 0, callsMax)
}

func (v *validator) declare(set *names, path, id string) {
	if err := CheckID(id); err != nil {
		v.Add(path+".id", "%v", err)
	} else if first, taken := set.paths[id]; taken {
		v.Add(path+".id", "the %s id %q is taken by %s", set.noun, id, first)
	} else {
		set.paths[id], set.ids = path, append(set.ids, id)
	}
}

func (v *validator) refer(set *names, path, id string) {
	if _, known := set.paths[id]; known {
		return
	}
	const suggestionsMax = 50 // each one scans every id
	suggestion := ""
	if len(v.Problems) < suggestionsMax {
		suggestion = document.Suggest(id, set.ids)
	}
	v.Add(path, "there is no %s %s%s", set.noun, fault.Quote(id), suggestion)
}

func (v *validator) referAll(set *names, path string, ids []string) {
	listed := map[string]bool{}
	for i, id := range ids {
		if listed[id] {
			v.Add(document.Index(path, i), "%s is listed twice", fault.Quote(id))
			continue
		}
		listed[id] = true
		v.refer(set, document.Index(path, i), id)
	}
}

// noCycles reports each circle of requirements once, at the item that closes it.
func (v *validator) noCycles(set *names, requires map[string][]string) {
	if len(set.ids) > TasksMax {
		return // refused already, and too deep to walk
	}
	done := map[string]bool{}
	var visit func(trail []string)
	visit = func(trail []string) {
		id := trail[len(trail)-1]
		if done[id] {
			return
		}
		for _, next := range requires[id] {
			if start := slices.Index(trail, next); start >= 0 {
				v.Add(set.paths[id]+".requires", "makes a cycle: %.500s → %s", strings.Join(trail[start:], " → "), next)
			} else {
				visit(append(trail, next))
			}
		}
		done[id] = true
	}
	for _, id := range set.ids {
		visit([]string{id})
	}
}

// TextBytesMax bounds one text in one language: a long lesson is a tenth of it.
const TextBytesMax = 100 << 10

func (v *validator) text(path string, text Text) {
	if len(text) == 0 {
		v.Add(path, "must not be empty")
	}
	v.optionalText(path, text)
}

func (v *validator) optionalText(path string, text Text) {
	if slices.ContainsFunc(text, func(t Translation) bool { return len(t.Words) > TextBytesMax }) {
		v.Add(path, "may have at most %d bytes", TextBytesMax)
	}
}

func (v *validator) texts(path string, texts []Text) {
	const textsMax = 20
	v.count(path, "texts", len(texts), 0, textsMax)
	for i, text := range texts {
		v.text(document.Index(path, i), text)
	}
}

func (v *validator) count(path, plural string, n, least, most int) {
	if n < least || n > most {
		v.Add(path, "must have from %d to %d %s, not %d", least, most, plural, n)
	}
}

func (v *validator) within(path string, n, least, most int) {
	if n < least || n > most {
		v.Add(path, "must be from %d to %d, not %d", least, most, n)
	}
}

// onlyFor refuses a key that means nothing where it stands: the author expected it to do something.
func (v *validator) onlyFor(path string, given, belongs bool, where string) {
	if given && !belongs {
		v.Add(path, "belongs only to %s", where)
	}
}
