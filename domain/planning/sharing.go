package planning

import (
	"slices"

	"stepwell/domain/course"
	"stepwell/domain/record"
)

// A made-up quiz has from quizMin to quizMax questions, if the course has that many that would count.
const (
	quizMin = 3
	quizMax = 6
)

// fill returns the questions of a made-up quiz that has won. One that is too short takes more on its
// own skill while that is in doubt, and the checks that are owed share it.
func (pl *planner) fill(winner candidate) []*course.Metadata {
	questions := winner.questions
	if len(questions) == 0 || winner.Purpose == record.Diagnose || winner.motive == anotherGo {
		return questions
	}
	// Each further question with a probe's trap would be one more chance to confirm it by accident.
	var avoided []string
	if winner.Purpose == record.Probe && winner.motive != afterSlip {
		avoided = questions[0].Traps
	}
	allowed := func(q *course.Metadata) bool {
		trapped := slices.ContainsFunc(q.Traps, func(trap string) bool { return slices.Contains(avoided, trap) })
		return !trapped && !slices.Contains(questions, q) && !hasSibling(questions, q)
	}
	add := func(c check, upTo int) {
		c.size = min(c.size, upTo-len(questions))
		if c.size > 0 {
			questions = slices.Concat(questions, pl.questionsFor(c, allowed))
		}
	}

	own := check{indicator: winner.Indicator, size: quizMin}
	size := quizMin
	if winner.motive == shared {
		size = quizMax
	} else if !pl.Model.Of(own.indicator).Sure() {
		add(own, quizMin)
	}
	for _, c := range pl.checks {
		if c.indicator != own.indicator {
			add(c, size)
		}
	}
	add(own, quizMin)
	return questions
}

func (pl *planner) questionsFor(c check, allowed filter) []*course.Metadata {
	wanted := func(q *course.Metadata) bool {
		return allowed(q) && (!c.closesGap || pl.Model.Advances(q, c.indicator))
	}
	return pl.practiceQuestions(c.indicator, wanted, c.size)
}
