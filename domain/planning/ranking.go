package planning

import (
	"cmp"
	"math"
	"slices"

	"stepwell/domain/answer"
	"stepwell/domain/calendar"
	"stepwell/domain/chance"
	"stepwell/domain/course"
	"stepwell/domain/mastery"
	"stepwell/domain/record"
)

// fitBands is how coarsely difficulty is matched, so that learners who are alike do not all get the same questions.
const fitBands = 5

// Pick returns the questions for a new attempt at a quiz: all, or the pick that suits the learner
// best, in the author's order.
func Pick(s Situation, task *course.Task) []string {
	if task.Pick == 0 || task.Pick >= len(task.Questions) {
		return task.Questions
	}
	ranked := s.rank(s.questionsOf(task), func(*course.Metadata) bool { return false })
	picked := map[string]bool{}
	families := map[string]bool{}
	skills := map[string]bool{}
	take := func(suits filter) {
		for _, q := range ranked {
			if len(picked) < task.Pick && suits(q) {
				picked[q.ID] = true
				families[q.Family] = q.Family != ""
				skills[q.Indicators[0]] = true
			}
		}
	}
	// First comes one unseen question on each skill that is still in doubt.
	take(func(q *course.Metadata) bool {
		skill := q.Indicators[0]
		return !q.Uncounted && !families[q.Family] && !skills[skill] && s.Model.Novel(q) && !s.Model.Of(skill).Sure()
	})
	take(func(q *course.Metadata) bool { return !q.Uncounted && !families[q.Family] })
	// A second question of one family is taken only if the pool is short, and after that one that cannot count.
	take(func(q *course.Metadata) bool { return !q.Uncounted })
	take(anyQuestion)
	return slices.DeleteFunc(slices.Clone(task.Questions), func(id string) bool { return !picked[id] })
}

func (s *Situation) questionsOf(task *course.Task) []*course.Metadata {
	questions := make([]*course.Metadata, len(task.Questions))
	for i, id := range task.Questions {
		questions[i] = s.Course.Metadata(id)
	}
	return questions
}

// rank orders questions in place: unseen ones first and then those seen longest ago, and among
// equals by how well their difficulty fits. Those to spare fit worst.
func (s *Situation) rank(questions []*course.Metadata, spare filter) []*course.Metadata {
	type ranked struct {
		question *course.Metadata
		seenAt   calendar.Time
		misfit   float64
		lot      uint64
	}
	all := make([]ranked, len(questions))
	for i, q := range questions {
		all[i] = ranked{question: q, misfit: s.misfit(q), lot: chance.Draw(s.Seed, q.ID)}
		if spare(q) {
			all[i].misfit += 2 * fitBands
		}
		if !s.Model.Novel(q) {
			all[i].seenAt = s.Model.LastSeen(q.ID)
		}
	}
	slices.SortFunc(all, func(a, b ranked) int {
		return cmp.Or(cmp.Compare(a.seenAt, b.seenAt), cmp.Compare(a.misfit, b.misfit), cmp.Compare(a.lot, b.lot))
	})
	for i, r := range all {
		questions[i] = r.question
	}
	return questions
}

// misfit returns by how many bands a question misses the difficulty that suits the learner.
// One that is easy to guess falls further back.
func (s *Situation) misfit(q *course.Metadata) float64 {
	distance := math.Abs(s.hardness(q) - s.Model.Of(q.Indicators[0]).Estimate - s.Steering.Difficulty)
	return math.Floor(fitBands*distance) + answer.TraitsOf(q.Type).Luck
}

// hardness moves from the author's guess to what real answers show, as they show more. An offset
// near zero may only mean that few have answered, so it does not make a hard question middling.
func (s *Situation) hardness(q *course.Metadata) float64 {
	offset := s.Course.WeightsInUse().Items[q.ID]
	trust := min(1, math.Abs(offset))
	return record.Round((1-trust)*q.Hardness() + trust*mastery.Sigmoid(-offset))
}
