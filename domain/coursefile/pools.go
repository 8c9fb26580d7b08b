package coursefile

import (
	"slices"

	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/fault"
)

// listedMax bounds the questions that all quizzes together hold. It is ten quizzes for each question of the largest course.
const listedMax = 10 * document.ItemsMax

// pools holds the ids of a course's questions by their main indicator.
type pools map[string][]string

func (p pools) add(q *course.Question) {
	if len(q.Indicators) > 0 {
		p[q.Indicators[0]] = append(p[q.Indicators[0]], q.ID)
	}
}

// fill lists the questions of each quiz that names skills in their place.
func (p pools) fill(v *validator, tasks []course.Task) {
	listed := 0
	for i := range tasks {
		task := &tasks[i]
		path := document.Index("tasks", i) + ".from"
		v.ReferAll(v.indicators, path, task.From)
		v.OnlyFor(path, len(task.From) > 0, task.Type == course.Quiz, "quizzes")
		if len(task.From) > 0 && len(task.Questions) > 0 && task.Type == course.Quiz {
			v.Add(path, fault.Inconsistent, "stands in the place of questions, so give only one of the two")
		} else if task.Type == course.Quiz {
			for _, indicator := range include(nil, task.From...) {
				task.Questions = append(task.Questions, p[indicator]...)
			}
		}
		listed += len(task.Questions)
		if listed > listedMax {
			v.Add(document.Index("tasks", i), fault.TooMany, "the quizzes of a course may hold at most %d questions in all", listedMax)
			return
		}
	}
}

// writtenOutline returns an outline as an author writes it, which is without the questions that a quiz takes by their skills.
func writtenOutline(outline course.Outline) course.Outline {
	outline.Tasks = slices.Clone(outline.Tasks)
	for i := range outline.Tasks {
		if len(outline.Tasks[i].From) > 0 {
			outline.Tasks[i].Questions = nil
		}
	}
	return outline
}
