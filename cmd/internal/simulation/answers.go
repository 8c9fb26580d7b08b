package simulation

import (
	"maps"
	"math"
	"slices"

	"stepwell/domain/answer"
	"stepwell/domain/course"
	"stepwell/domain/encode"
	"stepwell/domain/event"
)

// recollection is what a learner keeps of a question itself, apart from the skill behind it.
type recollection struct {
	day      int
	hasKey   bool
	ruledOut []string // options that were marked wrong
}

// reply is an answer, and the score that a fair marker gives it.
type reply struct {
	event.Answer
	score float64
}

// answerAll answers a quiz, and only then learns from its marks.
func (l *learner) answerAll(questions []*course.Question) []reply {
	replies := make([]reply, len(questions))
	given := make([]any, len(questions))
	for i, q := range questions {
		var confidence float64
		given[i], confidence = l.respond(q)
		replies[i].Answer = event.Answer{QuestionID: q.ID, Answer: encode.JSON(given[i])}
		if l.statesConfidence {
			replies[i].Confidence = &confidence
		}
	}
	for i, q := range questions {
		// An answer that cannot be read scores 0 here, and the agent refuses it, which ends the run.
		result, _ := answer.Mark(q.Item(), replies[i].Answer.Answer, "en")
		if replies[i].score = result.Score; result.NeedsGrader && given[i] == soundAnswer {
			replies[i].score = 1
		}
		l.remember(q, given[i], replies[i].score == 1)
		l.study(q.Indicators[0], questionDose)
	}
	return replies
}

func (l *learner) respond(q *course.Question) (given any, confidence float64) {
	const sure, unsure, guessing, admitsGuess = 0.9, 0.5, 0.2, 0.7
	if id := l.trapAmong(q.Traps); id != "" && l.random.Float64() < trapChance {
		l.ideas[id].challenged = true
		return trapped(q, id), sure
	}
	past, skill := l.recall(q), l.skills[q.Indicators[0]]
	switch {
	case l.random.Float64() < skill.chance(q.Hardness()):
		if skill.use(); l.random.Float64() < l.slip {
			return l.guess(q, q.Key.Options), sure
		}
		return rightAnswer(q), sure
	case past.hasKey:
		return rightAnswer(q), sure
	case l.random.Float64() < admitsGuess:
		return l.guess(q, past.ruledOut), guessing
	default:
		return l.guess(q, past.ruledOut), unsure
	}
}

// recall gives 80% of what a question left behind on the same day, and half as much every four days.
func (l *learner) recall(q *course.Question) recollection {
	past := l.recalls[q.ID]
	if l.kind == Memoriser || l.random.Float64() < 0.8*math.Exp2(-float64(l.day-past.day)/4) {
		return past
	}
	return recollection{}
}

func (l *learner) remember(q *course.Question, given any, right bool) {
	if l.kind == Guesser || q.Variants > 0 {
		return
	}
	past := l.recalls[q.ID]
	past.day, past.hasKey = l.day, right || l.kind == Memoriser || q.Type == course.Boolean
	if option, ok := given.(string); ok && !right && q.Type == course.Choice && !slices.Contains(past.ruledOut, option) {
		past.ruledOut = append(past.ruledOut, option)
	}
	l.recalls[q.ID] = past
}

// What stands in for a learner's own words.
const soundAnswer, unsoundAnswer = "a sound answer", "an unsound answer"

func rightAnswer(q *course.Question) any {
	switch q.Type {
	case course.ShortText:
		return q.Key.Texts[0]
	case course.Open:
		return soundAnswer
	default:
		return answer.WrittenKey(q.Item())
	}
}

func trapped(q *course.Question, misconception string) any {
	for _, option := range q.Options {
		switch {
		case option.Misconception != misconception:
		case q.Type == course.Multi:
			return []string{q.Key.Options[0], option.ID}
		default:
			return option.ID
		}
	}
	return q.Alternatives[slices.IndexFunc(q.Alternatives, func(a course.Alternative) bool { return a.Misconception == misconception })].Answer
}

// guess answers blindly, but avoids some options.
func (l *learner) guess(q *course.Question, avoided []string) any {
	const foreseenChance = 0.1 // that something typed blindly is a mistake which the author foresaw
	if len(q.Alternatives) > 0 && l.random.Float64() < foreseenChance {
		return q.Alternatives[l.random.IntN(len(q.Alternatives))].Answer
	}
	var options []string
	for _, option := range q.Options {
		if q.Type == course.Multi && l.random.IntN(2) == 0 || q.Type == course.Choice && !slices.Contains(avoided, option.ID) {
			options = append(options, option.ID)
		}
	}
	switch q.Type {
	case course.Choice:
		return options[l.random.IntN(len(options))]
	case course.Multi:
		return options
	case course.Boolean:
		return l.random.IntN(2) == 0
	case course.Match:
		lefts, pairs := slices.Sorted(maps.Keys(q.Key.Pairs)), map[string]string{}
		for i, j := range l.random.Perm(len(lefts)) {
			pairs[lefts[i]] = q.Key.Pairs[lefts[j]]
		}
		return pairs
	case course.Number:
		return -1e6 * l.random.Float64()
	default:
		return unsoundAnswer
	}
}

// criterionMark is how one line of a rubric came out.
type criterionMark struct {
	ID    string  `json:"id"`
	Score float64 `json:"score"`
}

// build does a project. Whoever lacks a skill still meets its criterion now and then, by copying.
func (l *learner) build(task *course.Task) []criterionMark {
	const copyChance = 0.15
	var marks []criterionMark
	for _, criterion := range task.Rubric {
		mark, skill := criterionMark{ID: criterion.ID}, l.skills[criterion.Indicator]
		switch id := l.trapAmong([]string{criterion.Misconception}); {
		case id != "" && l.random.Float64() < trapChance:
			l.ideas[id].challenged = true
		case l.random.Float64() < skill.chance(middling)*(1-l.slip):
			skill.use()
			mark.Score = 1
		case l.random.Float64() < copyChance:
			mark.Score = 1
		}
		marks = append(marks, mark)
	}
	for _, indicator := range task.Indicators {
		l.study(indicator, projectDose)
	}
	return marks
}
