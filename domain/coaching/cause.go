package coaching

import (
	"stepwell/domain/answer"
	"stepwell/domain/wording"
)

// Cause is why a learner is likely to be stuck.
type Cause string

const (
	prerequisite Cause = "prerequisite"
	environment  Cause = "environment"
	instructions Cause = "instructions"
	motivation   Cause = "motivation"
)

// Signs is what the evidence says about a task that a learner is stuck on.
type Signs struct {
	WeakPrerequisite bool
	// Started is set if they opened the task, and have handed nothing in since.
	Started bool
}

// Cause names the likeliest cause of the episode. The evidence comes first: a word in a reflection
// may be there by the way, so it decides only where the evidence says nothing.
func (w *Watch) Cause(signs Signs) Cause {
	switch {
	case w.DeadLink:
		return environment
	case signs.WeakPrerequisite:
		return prerequisite
	case w.Clue != "":
		return w.Clue
	case !w.Episode.Trigger.silent() || signs.Started:
		return instructions
	default:
		return motivation
	}
}

// FoundDeadLink notes that the learner's trouble may be with their tools.
func (w *Watch) FoundDeadLink() { w.DeadLink = true }

// clues pair what a learner may say with the cause that it points at. The first that is found wins.
var clues = []struct {
	cue   wording.Cue
	cause Cause
}{
	{wording.ToolsFail, environment},
	{wording.LacksBasics, prerequisite},
	{wording.TaskUnclear, instructions},
	{wording.LosesInterest, motivation},
}

// Heard notes the cause that a learner's reflection points at, if it points at any.
func (w *Watch) Heard(reflection string) {
	text := answer.Plain(reflection)
	for _, clue := range clues {
		if clue.cue.In(text) {
			w.Clue = clue.cause
			return
		}
	}
}
