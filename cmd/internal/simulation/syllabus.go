package simulation

import (
	"cmp"
	"slices"

	"stepwell/domain/course"
	"stepwell/domain/grading"
	"stepwell/domain/record"
	"stepwell/domain/variant"
)

// followSyllabus takes the tasks in order and retries each until it is passed. Whoever ends it
// without the skills goes through the lessons and quizzes again, and is stopped the moment that they have them.
func (l *learner) followSyllabus() {
	for before := -1.0; l.minutes > before; {
		before = l.minutes
		for _, task := range l.ground.syllabus {
			if task.Type != course.Project || !l.passed[task.ID] {
				l.retryUntilPassed(task)
			}
		}
	}
}

// retryUntilPassed goes back to a task's lessons whenever the course's attempts are used up.
func (l *learner) retryUntilPassed(task *course.Task) {
	for attempt := 1; l.hasWorkLeft() && !l.attempt(task); attempt++ {
		if attempt%l.ground.Policy.MaxAttempts != 0 {
			continue
		}
		for _, lesson := range l.ground.syllabus {
			teaches := slices.ContainsFunc(lesson.Indicators, func(id string) bool { return slices.Contains(task.Indicators, id) })
			if lesson.Type == course.Lesson && teaches && l.hasWorkLeft() {
				l.attempt(lesson)
			}
		}
	}
}

// wander takes any task that is not locked, other than a project that is passed.
func (l *learner) wander() {
	for l.hasWorkLeft() {
		open := slices.DeleteFunc(slices.Clone(l.ground.syllabus), func(task *course.Task) bool {
			locks := func(id string) bool { return !l.passed[id] && id != l.ground.Diagnostic }
			return task.Type == course.Project && l.passed[task.ID] || slices.ContainsFunc(task.Requires, locks)
		})
		if len(open) == 0 {
			return
		}
		l.attempt(open[l.random.IntN(len(open))])
	}
}

func (l *learner) hasWorkLeft() bool { return l.effort.Complete == never && l.ready() }

// attempt does a task with no agent, marked by the same rules, and reports whether it passed.
func (l *learner) attempt(task *course.Task) bool {
	var evaluation record.Evaluation
	mark := func(id string, score float64) {
		evaluation.Marks = append(evaluation.Marks, record.Mark{ID: id, Judgement: &record.Judgement{Score: score}})
	}
	switch task.Type {
	case course.Lesson:
		l.readLesson(task)
	case course.Quiz:
		for _, r := range l.answerAll(l.drawQuestions(task)) {
			mark(r.QuestionID, r.score)
		}
	case course.Project:
		for _, m := range l.build(task) {
			mark(m.ID, m.Score)
		}
	}
	passed := task.Type == course.Lesson
	if !passed {
		_, passed = grading.Score(&evaluation, task, l.ground.Policy.PassMark)
	}
	l.finish(task, len(evaluation.Marks), passed)
	return passed
}

func (l *learner) drawQuestions(task *course.Task) []*course.Question {
	var questions []*course.Question
	for _, i := range l.random.Perm(len(task.Questions))[:min(len(task.Questions), cmp.Or(task.Pick, len(task.Questions)))] {
		q := l.ground.Question(task.Questions[i])
		if q.IsTemplate() {
			q = variant.Of(q, variant.Choose(q, l.random.Uint64(), 0))
		}
		questions = append(questions, q)
	}
	return questions
}
