package simulation

import (
	"math"
	"slices"

	"stepwell/domain/answer"
	"stepwell/domain/course"
	"stepwell/domain/encode"
)

// These are the confidences that a learner states.
const (
	sure     = 0.9
	unsure   = 0.5
	guessing = 0.2
)

// questionMemory is what a learner keeps of a question itself, apart from the skill behind it.
type questionMemory struct {
	day      int
	hasKey   bool
	ruledOut []string // The options that were marked wrong.
}

// response is a learner's answer to a question, and the score that a fair marker gives it.
type response struct {
	question   *course.Question
	given      any
	confidence float64
	score      float64
}

// answerQuiz answers every question, and only then learns from the marks.
func (l *learner) answerQuiz(questions []*course.Question) []response {
	responses := make([]response, len(questions))
	for i, q := range questions {
		given, confidence := l.respond(q)
		responses[i] = response{question: q, given: given, confidence: confidence, score: fairScore(q, given)}
	}
	for _, r := range responses {
		l.remember(r)
		l.study(r.question.Indicators[0], questionExposure)
	}
	return responses
}

// fairScore gives 0 to an answer that cannot be read. The agent refuses such an answer, which ends the run.
func fairScore(q *course.Question, given any) float64 {
	result, _ := answer.Mark(q.Item(), encode.JSON(given), "en")
	if (result.NeedsGrader || result.NeedsRun) && given == soundAnswer {
		return 1
	}
	return result.Score
}

// respond answers by a misconception, by skill, from memory or by guessing, whichever comes first.
func (l *learner) respond(q *course.Question) (given any, confidence float64) {
	const admitsGuessChance = 0.7
	if id := l.misledBy(q.Traps...); id != "" {
		l.misconceptions[id].challenged = true
		return misconceivedAnswer(q.Item(), id), sure
	}
	memory := l.recall(q)
	needed := l.skills[q.Indicators[0]]
	switch {
	case l.happens(needed.chance(q.Hardness())):
		needed.use()
		if l.happens(l.slipChance) {
			return guessedAnswer(q.Item(), q.Key.Options, l.random), sure
		}
		return rightAnswer(q.Item()), sure
	case memory.hasKey:
		return rightAnswer(q.Item()), sure
	case l.happens(admitsGuessChance):
		return guessedAnswer(q.Item(), memory.ruledOut, l.random), guessing
	default:
		return guessedAnswer(q.Item(), memory.ruledOut, l.random), unsure
	}
}

// recall returns the learner's memory of a question, or an empty one if it does not come to mind.
func (l *learner) recall(q *course.Question) questionMemory {
	const (
		sameDayChance = 0.8
		halfLifeDays  = 4
	)
	memory := l.memories[q.ID]
	days := float64(l.schedule.day - memory.day)
	if l.kind == memoriser || l.happens(sameDayChance*math.Exp2(-days/halfLifeDays)) {
		return memory
	}
	return questionMemory{}
}

// remember keeps what a mark shows about a question's key. A template's key changes, so nothing of it is kept.
func (l *learner) remember(r response) {
	q := r.question
	if l.kind == guesser || q.Variants > 0 {
		return
	}
	right := r.score == 1
	memory := l.memories[q.ID]
	memory.day = l.schedule.day
	memory.hasKey = right || l.kind == memoriser
	switch q.Type {
	case course.Boolean:
		memory.hasKey = true // A wrong answer shows the key too.
	case course.Choice:
		option, isOption := r.given.(string)
		if isOption && !right && !slices.Contains(memory.ruledOut, option) {
			memory.ruledOut = append(memory.ruledOut, option)
		}
	case course.Multi, course.Number, course.ShortText, course.Expression, course.Match,
		course.Order, course.Parts, course.Code, course.Open:
		// There are too many wrong answers for one of them to be worth remembering.
	}
	l.memories[q.ID] = memory
}
