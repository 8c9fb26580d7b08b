package simulation

import "stepwell/domain/course"

// mark is a mentor's score for one criterion of a rubric, or for one open question.
type mark struct {
	ID    string  `json:"id"`
	Score float64 `json:"score"`
}

// doProject returns the marks that the work deserves, and learns from doing it.
func (l *learner) doProject(task *course.Task) []mark {
	var marks []mark
	for _, criterion := range task.Rubric {
		score := l.workOnCriterion(criterion.Indicator, criterion.Misconception)
		marks = append(marks, mark{ID: criterion.ID, Score: score})
	}
	for _, indicator := range task.Indicators {
		l.study(indicator, projectExposure)
	}
	return marks
}

// workOnCriterion returns a score. A learner who lacks the skill still meets the criterion now and then, by copying.
func (l *learner) workOnCriterion(indicator, misconception string) float64 {
	const copyChance = 0.15
	if id := l.misledBy(misconception); id != "" {
		l.misconceptions[id].challenged = true
		return 0
	}
	needed := l.skills[indicator]
	if l.happens(needed.chance(mediumHardness) * (1 - l.slipChance)) {
		needed.use()
		return 1
	}
	if l.happens(copyChance) {
		return 1
	}
	return 0
}

// deliverablesFor returns something to hand in for each deliverable. The simulated mentor does not read it.
func deliverablesFor(task *course.Task) map[string]any {
	deliverables := map[string]any{}
	for _, d := range task.Deliverables {
		switch d.Type {
		case course.URLDeliverable:
			deliverables[d.ID] = "https://example.org/"
		case course.TextDeliverable:
			deliverables[d.ID] = "My work."
		case course.FileDeliverable:
			deliverables[d.ID] = map[string]string{"name": "work.txt", "content": "My work."}
		}
	}
	return deliverables
}
