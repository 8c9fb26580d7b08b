package planning

import (
	"stepwell/domain/course"
	"stepwell/domain/record"
)

// The author's diagnostic is only the first round. While the learner keeps doing well, each new
// skill is asked about before it is taught; once they do not, the diagnostic is over.
const (
	aheadFrom   = 0.55
	roundWeight = 0.4
)

// Place takes in a round of the diagnostic. Answers that await a grader do not count.
func (p *Progress) Place(marks []record.Mark, first bool) {
	var score, judged float64
	for _, mark := range marks {
		if mark.Judgement != nil {
			score, judged = score+mark.Judgement.Score, judged+1
		}
	}
	if score /= max(1, judged); !first {
		score = p.Ahead + roundWeight*(score-p.Ahead)
	}
	p.Ahead = record.Round(score)
}

// maySkip reports whether a skill is worth asking about before its lesson.
func (pl *planner) maySkip(indicator string) bool {
	return pl.progress.Ahead >= aheadFrom && pl.Model.Of(indicator).Contrary == 0
}

// offerPlacement offers as many unseen questions as would bring a skill its level, unless a quiz on it
// must be passed anyway, or there is no lesson to skip.
func (pl *planner) offerPlacement(c candidate) bool {
	untaught := false
	for _, task := range pl.Course.TasksOn(c.Indicator) {
		switch passed := pl.progress.Tasks[task.ID].Passed(); {
		case task.Type == course.Lesson && passed, task.Type == course.Quiz && !passed && pl.Course.IsGate(task.ID):
			return false
		case task.Type == course.Lesson:
			untaught = true
		}
	}
	lacking := pl.Model.Of(c.Indicator).Lacking()
	if !untaught || pl.progress.Tasks[course.ProbePrefix+c.Indicator].AsideUntil > pl.Now {
		return false
	}
	cards := pl.practice(c.Indicator, true, lacking)
	return len(cards) == lacking && pl.offerMadeUp(c, course.ProbePrefix, cards)
}
