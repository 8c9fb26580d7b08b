package coaching

import (
	"regexp"

	"stepwell/domain/answer"
)

// Cause is why a learner is likely to be stuck.
type Cause string

// The causes.
const (
	Prerequisite Cause = "prerequisite"
	Environment  Cause = "environment"
	Instructions Cause = "instructions"
	Motivation   Cause = "motivation"
)

// Signs is what the evidence says about a task that a learner is stuck on.
type Signs struct {
	WeakPrerequisite bool
	Started          bool // they opened it, and have handed nothing in since
}

// Cause names the likeliest cause of the episode. What the learner said, or a link that did not
// open, outweighs what can be inferred.
func (w *Watch) Cause(signs Signs) Cause {
	switch {
	case w.Clue != "":
		return w.Clue
	case signs.WeakPrerequisite:
		return Prerequisite
	case !w.Episode.Trigger.Silent() || signs.Started:
		return Instructions
	default:
		return Motivation
	}
}

// clues are matched against text with no case and no accents.
var clues = []struct {
	cause Cause
	words *regexp.Regexp
}{
	{
		Environment,
		regexp.MustCompile(
			`install|(won't|doesn't|does not|will not) (open|load|run)|internet|laptop|cai dat|khong (mo|chay|tai) duoc|mat mang|установ|не (открыва|запуска|загружа)|интернет`,
		),
	},
	{Prerequisite, regexp.MustCompile(`basics|never learn|forgot|mat goc|kien thuc (nen|co ban)|quen (het|mat)|основ|забыл|не проходил`)},
	{
		Instructions,
		regexp.MustCompile(
			`unclear|confus|what to do|understand (the task|the question|what)|khong (hieu|ro) (de|yeu cau)|phai lam gi|что (нужно |надо )?(с)?делать|не понима. задани|непонятно`,
		),
	},
	{
		Motivation,
		regexp.MustCompile(
			`bored|boring|no time|give up|tired|chan qua|khong co thoi gian|bo cuoc|met qua|скучно|нет времени|устал|бросить`,
		),
	},
}

// ClueIn returns the cause that a learner's reflection points at, or "".
func ClueIn(reflection string) Cause {
	text := answer.Plain(reflection)
	for _, clue := range clues {
		if clue.words.MatchString(text) {
			return clue.cause
		}
	}
	return ""
}
