package planning

import (
	"stepwell/domain/attempt"
	"stepwell/domain/course"
	"stepwell/domain/record"
)

// The author's diagnostic is only the first round. While the learner keeps doing well, each new
// skill is asked about before it is taught; once they do not, the diagnostic is over.
const (
	aheadFrom = 0.55
	// roundWeight is how far each later round moves Progress.Ahead toward its own score.
	roundWeight = 0.4
)

// Place takes in a quiz's marks if it is a round of the diagnostic. It must come before Submit.
func (p *Progress) Place(paper attempt.Paper, marks []record.Mark) {
	switch {
	case paper.IsDiagnostic():
		p.Ahead = record.Round(meanScore(marks))
	case paper.Task.ID == p.Current && p.Reason.Purpose == record.Diagnose:
		p.Ahead = record.Round(p.Ahead + roundWeight*(meanScore(marks)-p.Ahead))
	}
}

// meanScore leaves out the answers that await a grader.
func meanScore(marks []record.Mark) float64 {
	var sum, judged float64
	for _, mark := range marks {
		if mark.Judgement != nil {
			sum += mark.Judgement.Score
			judged++
		}
	}
	return sum / max(1, judged)
}

// maySkip reports whether a skill is worth asking about before its lesson.
func (pl *planner) maySkip(indicator string) bool {
	return pl.progress.Ahead >= aheadFrom && pl.Model.Of(indicator).Contrary == 0
}

// offerPlacement offers as many unseen questions as would bring a skill its level with no lesson.
func (pl *planner) offerPlacement(a aim) bool {
	if !pl.maySkip(a.indicator) || !pl.hasLessonToSkip(a.indicator) || pl.isSetAside(course.ProbePrefix+a.indicator) {
		return false
	}
	lacking := pl.Model.Of(a.indicator).Lacking()
	questions := pl.practiceQuestions(a.indicator, pl.Model.Novel, max(lacking, quizMin))
	if len(questions) < lacking {
		return false
	}
	a.purpose = record.Diagnose
	a.need = needFull
	return pl.offerMadeUp(a, course.ProbePrefix, questions)
}

// hasLessonToSkip reports whether a skill has lessons and none is read yet. If a quiz on it must be
// passed anyway, that quiz can do the asking.
func (pl *planner) hasLessonToSkip(indicator string) bool {
	found := false
	for _, task := range pl.Course.TasksOn(indicator) {
		passed := pl.progress.Passed(task.ID)
		switch {
		case task.Type == course.Quiz && !passed && !task.Exam && pl.Course.IsGate(task.ID):
			return false
		case task.Type == course.Lesson && passed:
			return false
		case task.Type == course.Lesson:
			found = true
		}
	}
	return found
}
