package bank

import (
	"stepwell/domain/course"
	"stepwell/domain/coursefile"
)

const quizLength = 5

// Starter makes a course of the bank: a quiz for each indicator, and one goal that takes them all in.
func (b *Bank) Starter(id, title string, language course.Locale) *coursefile.Source {
	pools := map[string][]string{}
	for _, q := range b.Questions {
		pools[q.Indicators[0]] = append(pools[q.Indicators[0]], q.ID)
	}
	name := titleOf(title, language)
	goal := course.Goal{ID: "complete", Title: name, Targets: map[string]int{}}
	var tasks []course.Task
	for _, indicator := range b.Indicators {
		quiz := course.Task{ID: "quiz-" + indicator.ID, Type: course.Quiz, Title: indicator.Title, Questions: pools[indicator.ID]}
		if len(quiz.Questions) > quizLength {
			quiz.Pick = quizLength
		}
		// With fewer questions than this, no level is in reach.
		if len(quiz.Questions) >= course.PiecesPerRise {
			goal.Targets[indicator.ID] = 2
		}
		tasks = append(tasks, quiz)
		goal.Tasks = append(goal.Tasks, quiz.ID)
	}
	return &coursefile.Source{
		Outline: course.Outline{
			ID:           id,
			Title:        name,
			Language:     language,
			Policy:       course.DefaultPolicy(),
			Tasks:        tasks,
			Goals:        []course.Goal{goal},
			Competencies: []course.Competency{{ID: "main", Title: name, Indicators: b.Indicators}},
		},
		Questions: b.Questions,
	}
}
