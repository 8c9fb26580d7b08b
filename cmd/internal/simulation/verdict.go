package simulation

import (
	"fmt"

	"stepwell/domain/course"
	"stepwell/domain/coursefile"
)

// strandedShareMax is how many of those who learn may be stranded before the course is at fault.
// Some leave any course, and a few of them do so just when they have run out of questions.
const strandedShareMax = 0.1

// judge decides whether the course has dead ends, and says what would mend them.
func (r *Report) judge(c *course.Course) {
	var learners, deadEnds, stranded int
	for _, cohort := range r.Cohorts {
		if cohort.Kind.learns() {
			learners += cohort.Learners
			deadEnds += cohort.Endings[deadEnd]
		}
	}
	for _, place := range r.Troubles {
		stranded += place.Stuck + place.LeftWithout
	}
	if deadEnds == 0 && float64(stranded) <= strandedShareMax*float64(learners) {
		return
	}
	for _, place := range r.Troubles {
		if count := place.Stuck + place.LeftWithout; count > 0 {
			advice := fmt.Sprintf("%d of %d get no further than %q. %s", count, learners, place.ID, remedy(c, place.ID))
			r.Remedies = append(r.Remedies, advice)
		}
	}
}

// remedy says what an author can do about a skill or a task at which learners are stranded.
func remedy(c *course.Course, id string) string {
	if c.Indicator(id) == nil {
		return "Give that task hints or an easier task before it, or take it out of the goals."
	}
	level := 0
	for _, goal := range c.Goals {
		level = max(level, goal.Targets[id])
	}
	if lacking := coursefile.QuestionsLacking(c, id, level); lacking > 0 {
		return fmt.Sprintf("Add %d more questions on it, or a template, or lower its goal from level %d.", lacking, level)
	}
	for _, task := range c.TasksOn(id) {
		if task.Type == course.Lesson {
			return "Add more questions on it, with easy ones among them, or a template."
		}
	}
	return "Add a lesson on it."
}
