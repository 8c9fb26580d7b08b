package planning

import (
	"cmp"
	"math"
	"slices"

	"stepwell/domain/calendar"
	"stepwell/domain/chance"
	"stepwell/domain/course"
	"stepwell/domain/mastery"
	"stepwell/domain/record"
)

// Pick returns the questions for a new attempt at a quiz: all, or the pick that suits the learner
// best, in the author's order.
func Pick(s Situation, task *course.Task) []string {
	if task.Pick == 0 || task.Pick >= len(task.Questions) {
		return task.Questions
	}
	ranked := s.rank(s.cardsOf(task), func(*course.Metadata) bool { return false })
	picked, families := map[string]bool{}, map[string]bool{}
	skills := map[string]bool{}
	for _, suits := range []func(*course.Metadata) bool{
		func(c *course.Metadata) bool { // first one on each skill that is still in doubt
			return !families[c.Family] && !skills[c.Indicators[0]] && s.Model.Novel(c) && !s.Model.Of(c.Indicators[0]).Sure()
		},
		func(c *course.Metadata) bool { return !families[c.Family] },
		func(*course.Metadata) bool { return true }, // a second of one family only if the pool is short
	} {
		for _, card := range ranked {
			if len(picked) < task.Pick && suits(card) {
				picked[card.ID], families[card.Family], skills[card.Indicators[0]] = true, card.Family != "", true
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(task.Questions), func(id string) bool { return !picked[id] })
}

func (s Situation) cardsOf(task *course.Task) []*course.Metadata {
	cards := make([]*course.Metadata, len(task.Questions))
	for i, id := range task.Questions {
		cards[i] = s.Course.Metadata(id)
	}
	return cards
}

// rank orders questions: unseen ones first and then the longest ago, those to spare last among
// equals, and then by how well their difficulty fits.
func (s Situation) rank(cards []*course.Metadata, spare func(*course.Metadata) bool) []*course.Metadata {
	type ranked struct {
		card   *course.Metadata
		seen   calendar.Time
		misfit float64
		lot    uint64
	}
	const fitBands = 5 // so that learners alike do not all get the same questions
	all := make([]ranked, len(cards))
	for i, card := range cards {
		misfit := math.Floor(fitBands * math.Abs(s.hardness(card)-s.Model.Of(card.Indicators[0]).Estimate-s.Steering.Difficulty))
		misfit += luck[card.Type]
		if spare(card) {
			misfit += 2 * fitBands
		}
		if all[i] = (ranked{card, 0, misfit, chance.Draw(s.Seed, card.ID)}); !s.Model.Novel(card) {
			all[i].seen = s.Model.LastSeen(card.ID)
		}
	}
	slices.SortFunc(all, func(a, b ranked) int {
		return cmp.Or(cmp.Compare(a.seen, b.seen), cmp.Compare(a.misfit, b.misfit), cmp.Compare(a.lot, b.lot))
	})
	for i, r := range all {
		cards[i] = r.card
	}
	return cards
}

// luck is by how many bands of fit a type of question falls back for being easy to guess.
var luck = map[course.QuestionType]float64{course.Choice: 1, course.Boolean: 2}

// hardness prefers what was fitted to real answers over the author's guess.
func (s Situation) hardness(card *course.Metadata) float64 {
	if offset, fitted := s.Course.WeightsInUse().Items[card.ID]; fitted {
		return record.Round(mastery.Sigmoid(-offset))
	}
	return card.Hardness()
}

// useful returns up to limit of the cards that would be independent evidence on an indicator now,
// one of a family, and notes when the others will be.
func (pl *planner) useful(cards []*course.Metadata, indicator string, onlyUnseen bool, limit int) []*course.Metadata {
	var fresh []*course.Metadata
	for _, card := range cards {
		if len(fresh) == limit {
			break
		}
		if !slices.Contains(card.Indicators, indicator) || onlyUnseen && !pl.Model.Novel(card) {
			continue
		}
		pl.covered[indicator] = true
		if at := pl.Model.FreshAt(card, indicator, pl.Course.Policy.FreshAfter); at > pl.Now {
			pl.opens(at)
		} else if card.Family == "" || !slices.ContainsFunc(fresh, func(c *course.Metadata) bool { return c.Family == card.Family }) {
			fresh = append(fresh, card)
		}
	}
	return fresh
}

// shortlist bounds how many fresh questions are ranked, so that a plan costs the same in a large bank.
const shortlist = 24

// practice picks questions on an indicator from those that no quiz still to come holds.
func (pl *planner) practice(indicator string, onlyUnseen bool, size int) []*course.Metadata {
	var fresh []*course.Metadata
	for _, unseen := range []bool{true, false} {
		pool := pl.Course.QuestionsOn(indicator)
		for page := range slices.Chunk(pool, shortlist) {
			free := slices.DeleteFunc(slices.Clone(page), func(card *course.Metadata) bool {
				return pl.reserved(card) || pl.Model.Novel(card) != unseen
			})
			if fresh = append(fresh, pl.useful(free, indicator, onlyUnseen, shortlist)...); unseen && len(fresh) >= shortlist {
				break
			}
		}
		if onlyUnseen || len(fresh) >= shortlist {
			break
		}
	}
	return pl.useful(pl.rank(closedIfAny(fresh), isSecondaryOn(indicator)), indicator, onlyUnseen, size)
}

func isSecondaryOn(indicator string) func(*course.Metadata) bool {
	return func(card *course.Metadata) bool { return card.Indicators[0] != indicator }
}

// closedIfAny leaves out open questions unless there are no others, since they wait for a grader.
func closedIfAny(cards []*course.Metadata) []*course.Metadata {
	if closed := slices.DeleteFunc(slices.Clone(cards), func(c *course.Metadata) bool { return c.Type == course.Open }); len(closed) > 0 {
		return closed
	}
	return cards
}

// reserved reports whether a question belongs to a quiz that is being graded, or only to quizzes still to come.
func (pl *planner) reserved(card *course.Metadata) bool {
	quizzes := pl.Course.QuizzesWith(card.ID)
	if slices.ContainsFunc(quizzes, func(id string) bool { return pl.progress.Tasks[id].Pending }) {
		return true
	}
	return len(quizzes) > 0 && !slices.ContainsFunc(quizzes, func(id string) bool { return pl.progress.Tasks[id].Submitted > 0 })
}

// probes picks fresh questions that offer a misconception's trap, or for an unnamed one any on its indicator.
func (pl *planner) probes(concern Concern) []*course.Metadata {
	pool := pl.Course.QuestionsWithTrap(concern.Misconception)
	if concern.Misconception == "" {
		pool = slices.DeleteFunc(slices.Clone(pl.Course.QuestionsOn(concern.Indicator)), isSecondaryOn(concern.Indicator))
	}
	if concern.Slip {
		pool = slices.DeleteFunc(
			slices.Clone(pool),
			func(c *course.Metadata) bool { return luck[c.Type] > 0 || c.Type == course.Multi || pl.reserved(c) },
		)
	}
	var chosen []*course.Metadata
	for _, card := range pl.rank(closedIfAny(slices.Clone(pool)), pl.reserved) {
		twin := card.Family != "" && slices.ContainsFunc(chosen, func(c *course.Metadata) bool { return c.Family == card.Family })
		if len(chosen) < concern.Probes && !twin && pl.Model.FreshAt(card, card.Indicators[0], pl.Course.Policy.FreshAfter) <= pl.Now {
			chosen = append(chosen, card)
		}
	}
	return chosen
}
