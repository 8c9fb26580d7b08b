package coaching

import (
	"regexp"

	"stepwell/domain/answer"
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

// Cause names the likeliest cause of the episode. What the learner said, or a link that did not
// open, outweighs what can be inferred.
func (w *Watch) Cause(signs Signs) Cause {
	switch {
	case w.Clue != "":
		return w.Clue
	case signs.WeakPrerequisite:
		return prerequisite
	case !w.Episode.Trigger.silent() || signs.Started:
		return instructions
	default:
		return motivation
	}
}

// FoundDeadLink notes that the learner's trouble may be with their tools.
func (w *Watch) FoundDeadLink() { w.Clue = environment }

// clues are matched against text with no case and no accents.
var clues = []struct {
	cause Cause
	words *regexp.Regexp
}{
	{
		environment,
		regexp.MustCompile(
			`install|(won't|doesn't|does not|will not) (open|load|run)|internet|laptop|cai dat|khong (mo|chay|tai) duoc|mat mang|установ|не (открыва|запуска|загружа)|интернет`,
		),
	},
	{prerequisite, regexp.MustCompile(`basics|never learn|forgot|mat goc|kien thuc (nen|co ban)|quen (het|mat)|основ|забыл|не проходил`)},
	{
		instructions,
		regexp.MustCompile(
			`unclear|confus|what to do|understand (the task|the question|what)|khong (hieu|ro) (de|yeu cau)|phai lam gi|что (нужно |надо )?(с)?делать|не понима. задани|непонятно`,
		),
	},
	{
		motivation,
		regexp.MustCompile(
			`bored|boring|no time|give up|tired|chan qua|khong co thoi gian|bo cuoc|met qua|скучно|нет времени|устал|бросить`,
		),
	},
}

// Heard notes the cause that a learner's reflection points at, if it points at any.
func (w *Watch) Heard(reflection string) {
	text := answer.Plain(reflection)
	for _, clue := range clues {
		if clue.words.MatchString(text) {
			w.Clue = clue.cause
			return
		}
	}
}
