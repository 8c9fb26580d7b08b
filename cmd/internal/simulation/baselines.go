package simulation

import (
	"slices"

	"stepwell/domain/course"
	"stepwell/domain/grading"
	"stepwell/domain/record"
	"stepwell/domain/variant"
)

// This file holds the two tutors that the agent is compared with: the author's fixed order, and random choice.

// followFixedOrder takes the tasks in order and retries each until it is passed. A learner who reaches the end
// without the skills goes through the lessons and quizzes again, and is stopped the moment that they have them.
func (l *learner) followFixedOrder() {
	for {
		before := l.schedule.minutesStudied
		for _, task := range l.curriculum.syllabus {
			if !l.isPassedProject(task) {
				l.retryUntilPassed(task)
			}
		}
		if l.schedule.minutesStudied == before {
			return
		}
	}
}

// retryUntilPassed goes back to a task's lessons whenever the course's attempts are used up.
func (l *learner) retryUntilPassed(task *course.Task) {
	for attempts := 1; l.goesOnStudying(); attempts++ {
		passed := l.attempt(task)
		if passed {
			return
		}
		if attempts%l.curriculum.Policy.MaxAttempts == 0 {
			l.rereadLessonsFor(task)
		}
	}
}

func (l *learner) rereadLessonsFor(task *course.Task) {
	isNeeded := func(indicator string) bool { return slices.Contains(task.Indicators, indicator) }
	for _, lesson := range l.curriculum.syllabus {
		if lesson.Type != course.Lesson || !slices.ContainsFunc(lesson.Indicators, isNeeded) {
			continue
		}
		if l.goesOnStudying() {
			l.attempt(lesson)
		}
	}
}

// followRandomChoice takes any task that is not locked, other than a project that is passed.
func (l *learner) followRandomChoice() {
	for l.goesOnStudying() {
		var available []*course.Task
		for _, task := range l.curriculum.syllabus {
			if !l.isPassedProject(task) && !l.isLocked(task) {
				available = append(available, task)
			}
		}
		if len(available) == 0 {
			return
		}
		l.attempt(available[l.random.IntN(len(available))])
	}
}

func (l *learner) isPassedProject(task *course.Task) bool {
	return task.Type == course.Project && l.passed[task.ID]
}

func (l *learner) isLocked(task *course.Task) bool {
	return slices.ContainsFunc(task.Requires, func(id string) bool { return !l.passed[id] && id != l.curriculum.Diagnostic })
}

// goesOnStudying waits for the next session if there is work left, and reports whether the learner comes to it.
func (l *learner) goesOnStudying() bool {
	if l.effort.complete != never {
		return false
	}
	l.awaitSession()
	return !l.hasStopped()
}

// attempt does a task with no agent, and reports whether it was passed.
func (l *learner) attempt(task *course.Task) bool {
	var marks []mark
	switch task.Type {
	case course.Lesson:
		l.readLesson(task)
	case course.Quiz:
		for _, r := range l.answerQuiz(l.drawQuestions(task)) {
			marks = append(marks, mark{ID: r.question.ID, Score: r.score})
		}
	case course.Project:
		marks = l.doProject(task)
	}
	passed := task.Type == course.Lesson || l.curriculum.passes(task, marks)
	l.finishTask(task, len(marks), passed)
	return passed
}

// passes judges marks by the same rule as the agent does.
func (c *curriculum) passes(task *course.Task, marks []mark) bool {
	var evaluation record.Evaluation
	for _, m := range marks {
		evaluation.Marks = append(evaluation.Marks, record.Mark{ID: m.ID, Judgement: &record.Judgement{Score: m.Score}})
	}
	_, passed := grading.Score(&evaluation, task, c.Policy.PassMark)
	return passed
}

func (l *learner) drawQuestions(task *course.Task) []*course.Question {
	order := l.random.Perm(len(task.Questions))
	count := min(len(order), questionsAsked(task))
	var questions []*course.Question
	for _, i := range order[:count] {
		q := l.curriculum.Question(task.Questions[i])
		if q.IsTemplate() {
			q = variant.Of(q, variant.Choose(q, l.random.Uint64(), 0))
		}
		questions = append(questions, q)
	}
	return questions
}
