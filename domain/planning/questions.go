package planning

import (
	"slices"

	"stepwell/domain/answer"
	"stepwell/domain/course"
	"stepwell/domain/mastery"
	"stepwell/domain/misconception"
)

// shortlist bounds how many fresh questions are ranked, so that a plan costs the same in a large bank.
const shortlist = 24

// filter picks out questions.
type filter = func(*course.Metadata) bool

func anyQuestion(*course.Metadata) bool { return true }

// advancing picks the questions that would bring an indicator nearer to its next level.
func (s *Situation) advancing(indicator string) filter {
	return func(q *course.Metadata) bool { return s.Model.Advances(q, indicator) }
}

// practiceQuestions picks questions on an indicator from those that no quiz still to come holds.
func (pl *planner) practiceQuestions(indicator string, wanted filter, size int) []*course.Metadata {
	var fresh []*course.Metadata
	// gather goes through the bank a page at a time, taking either the unseen questions or the seen ones.
	gather := func(unseen bool) {
		unwanted := func(q *course.Metadata) bool { return pl.reserved(q) || pl.Model.Novel(q) != unseen }
		for page := range slices.Chunk(pl.Course.QuestionsOn(indicator), shortlist) {
			fresh = append(fresh, pl.useful(without(page, unwanted), indicator, wanted, shortlist)...)
			if unseen && len(fresh) >= shortlist {
				return
			}
		}
	}
	gather(true)
	if len(fresh) < shortlist {
		gather(false)
	}
	ranked := pl.rank(markedByRuleIfAny(fresh), isSecondaryOn(indicator))
	return pl.useful(ranked, indicator, wanted, size)
}

// probeQuestions picks fresh questions that offer a misconception's trap, or for an unnamed one any on its indicator.
func (pl *planner) probeQuestions(concern misconception.Concern) []*course.Metadata {
	pool := pl.Course.QuestionsWithTrap(concern.Misconception)
	if concern.Misconception == "" {
		pool = without(pl.Course.QuestionsOn(concern.Indicator), isSecondaryOn(concern.Indicator))
	}
	if concern.Slip {
		pool = without(pool, func(q *course.Metadata) bool { return answer.TraitsOf(q.Type).Ticked || pl.reserved(q) })
	}
	var chosen []*course.Metadata
	for _, q := range pl.rank(markedByRuleIfAny(slices.Clone(pool)), pl.reserved) {
		isFresh := pl.Model.FreshAt(q, q.Indicators[0], pl.Course.Policy.FreshAfter) <= pl.Now
		if len(chosen) < concern.Probes && isFresh && !pl.isBarred(q) && !hasSibling(chosen, q) {
			chosen = append(chosen, q)
		}
	}
	return chosen
}

// useful returns up to limit of the wanted questions that would be independent evidence on an indicator
// now, one of each family, and notes when the others will be.
func (pl *planner) useful(questions []*course.Metadata, indicator string, wanted filter, limit int) []*course.Metadata {
	var fresh []*course.Metadata
	for _, q := range questions {
		if len(fresh) == limit {
			break
		}
		if !slices.Contains(q.Indicators, indicator) || !wanted(q) || pl.isBarred(q) {
			continue
		}
		if at := pl.Model.FreshAt(q, indicator, pl.Course.Policy.FreshAfter); at > pl.Now {
			pl.obstacles.opensBy(at)
		} else if !hasSibling(fresh, q) {
			fresh = append(fresh, q)
		}
	}
	return fresh
}

// isBarred reports whether a question is kept for an exam or a later date, or can be no evidence.
func (s *Situation) isBarred(q *course.Metadata) bool {
	return s.Course.InExam(q.ID) || s.Model.Spent(q) || s.isUnpublished(q)
}

// reserved reports whether a question belongs to a quiz that is being graded, or only to quizzes still to come.
func (pl *planner) reserved(q *course.Metadata) bool {
	quizzes := pl.Course.QuizzesWith(q.ID)
	pending := func(id string) bool { return pl.progress.Tasks[id].Pending }
	taken := func(id string) bool { return pl.progress.Tasks[id].Submitted > 0 }
	return slices.ContainsFunc(quizzes, pending) || len(quizzes) > 0 && !slices.ContainsFunc(quizzes, taken)
}

// hasSibling reports whether one of the questions is of q's family.
func hasSibling(questions []*course.Metadata, q *course.Metadata) bool {
	return q.Family != "" && slices.ContainsFunc(questions, func(other *course.Metadata) bool { return other.Family == q.Family })
}

func isSecondaryOn(indicator string) filter {
	return func(q *course.Metadata) bool { return q.Indicators[0] != indicator }
}

// markedByRuleIfAny leaves out the questions that wait for a grader, unless there are no others.
func markedByRuleIfAny(questions []*course.Metadata) []*course.Metadata {
	closed := without(questions, func(q *course.Metadata) bool { return answer.TraitsOf(q.Type).NeedsGrader })
	if len(closed) == 0 {
		return questions
	}
	return closed
}

func without(questions []*course.Metadata, unwanted filter) []*course.Metadata {
	return slices.DeleteFunc(slices.Clone(questions), unwanted)
}

// StillToCome reports whether a question may yet count: it is new to the learner, or in a quiz that they have not passed.
func (p *Progress) StillToCome(q *course.Metadata, c *course.Course, model *mastery.Model) bool {
	notPassed := func(id string) bool { return !p.Passed(id) }
	return model.Novel(q) || slices.ContainsFunc(c.QuizzesWith(q.ID), notPassed)
}
