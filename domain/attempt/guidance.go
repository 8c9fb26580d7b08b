package attempt

import (
	"slices"

	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/mastery"
	"stepwell/domain/record"
)

// Guidance holds how far a learner has come through each question's hints and steps. It outlasts an
// attempt, so that the next one goes on from there, and ends when they get the question right unaided.
type Guidance map[string]Guided

// Guided is the help that was shown for one question.
type Guided struct {
	// Hints and Steps count those that were shown, which are always the first ones.
	Hints int `json:"hints,omitempty"`
	Steps int `json:"steps,omitempty"`
	// At is when the learner last had any of it.
	At calendar.Time `json:"at"`
	// Answers says of each step that was answered whether it was ever right, in the variant that Variant names.
	Answers map[string]bool `json:"answers,omitempty"`
	Variant string          `json:"variant,omitempty"`
}

// Hint is one of a question's hints or steps, or one of a task's own hints.
type Hint struct {
	// Text is the hint, or the step's prompt.
	Text course.Text
	// Step is nil for a plain hint.
	Step *course.Step
	// Fresh is set if it has not been shown.
	Fresh bool

	question *course.Question // It is nil for the task's own.
	index    int
}

// Guide gives one learner the hints and steps of questions, whichever task these are asked in.
type Guide struct {
	Guidance Guidance
	Tutored  Tutored
	// UnderExam reports whether an exam withholds all help with a question.
	UnderExam func(questionID string) bool
	Now       calendar.Time
}

// Next returns a question's first hint or step that has not been shown, or false if there is none to give.
func (g Guide) Next(q *course.Question) (Hint, bool) {
	return firstFresh(slices.Concat(g.hintsOf(q), g.stepsOf(q)))
}

func firstFresh(hints []Hint) (Hint, bool) {
	i := slices.IndexFunc(hints, func(hint Hint) bool { return hint.Fresh })
	if i < 0 {
		return Hint{}, false
	}
	return hints[i], true
}

func (g Guide) hintsOf(q *course.Question) []Hint {
	if g.UnderExam(q.ID) {
		return nil
	}
	var hints []Hint
	for i, text := range q.Hints {
		hints = append(hints, Hint{Text: text, Fresh: i >= g.Guidance[q.ID].Hints, question: q, index: i})
	}
	return hints
}

func (g Guide) stepsOf(q *course.Question) []Hint {
	if g.UnderExam(q.ID) {
		return nil
	}
	var steps []Hint
	for i := range q.Steps {
		step := &q.Steps[i]
		steps = append(steps, Hint{Text: step.Prompt, Step: step, Fresh: i >= g.Guidance[q.ID].Steps, question: q, index: i})
	}
	return steps
}

// Show notes that one of a question's hints or steps was shown, and returns what it helps with.
func (g Guide) Show(hint Hint) mastery.Help {
	guided := g.Guidance[hint.question.ID]
	if hint.Step == nil {
		guided.Hints = max(guided.Hints, hint.index+1)
	} else {
		guided.Steps = max(guided.Steps, hint.index+1)
	}
	return g.keep(hint.question, guided)
}

// keep stores help that the learner has just had with a question, and returns what it helps with.
func (g Guide) keep(q *course.Question, guided Guided) mastery.Help {
	guided.At = g.Now
	g.Guidance[q.ID] = guided
	return mastery.Help{Questions: []*course.Question{q}}
}

// FromFormat1 takes over the questions' hints from the open attempts, where format 1 counted them.
func (g *Guidance) FromFormat1(attempts Open) {
	*g = record.Writable(*g)
	for _, a := range attempts {
		for id, shown := range a.HintsShown {
			if id == taskHints {
				continue
			}
			earlier := (*g)[id]
			(*g)[id] = Guided{Hints: max(earlier.Hints, shown), At: max(earlier.At, a.OpenedAt, a.StartedAt)}
			delete(a.HintsShown, id)
		}
	}
}
