package domain_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"stepwell/domain"
	"stepwell/domain/calendar"
	"stepwell/domain/domaintest"
	"stepwell/domain/encode"
	"stepwell/domain/enrolment"
	"stepwell/domain/event"
	"stepwell/domain/record"
)

// coinCourse has twelve true-or-false questions in four quizzes, and lets each count again at once.
func coinCourse(t *testing.T) *domaintest.Learner {
	t.Helper()
	var questions, tasks []object
	for quiz := range 4 {
		ids := names(fmt.Sprint("q", quiz), 3)
		for _, id := range ids {
			questions = append(questions, object{"id": id, "type": "boolean", "prompt": id, "indicators": []string{"s"}, "answer": true})
		}
		tasks = append(tasks, object{"id": fmt.Sprint("t", quiz), "type": "quiz", "title": "T", "questions": ids})
	}
	learner := domaintest.NewLearner()
	err := learner.Publish(encode.JSON(object{
		"id": "c", "title": "C", "language": "en", "questions": questions, "tasks": tasks,
		"competencies": []object{{"id": "k", "title": "K", "indicators": []object{{"id": "s", "title": "S"}}}},
		"goals":        []object{{"id": "g", "title": "G", "targets": object{"s": 2}}},
		"policy":       object{"freshAfter": "1s"},
	}))
	if err != nil {
		t.Fatal(err)
	}
	return learner
}

// finishes has a learner take quizzes until they are done, and reports whether they were within so many.
func finishes(t *testing.T, quizzes int, isRight func(quiz int) bool) bool {
	t.Helper()
	learner := coinCourse(t)
	apply := func(in domain.Input) {
		learner.Now = learner.Now.Add(2 * calendar.Second)
		if _, err := learner.Apply(in); err != nil {
			t.Fatal(err)
		}
	}
	apply(domain.Input{Enrolment: &enrolment.Enrolment{Incarnation: "i", Profile: enrolment.Profile{Name: "L"}}})
	for quiz := range quizzes {
		task := learner.Newest().Tasks[quiz%4]
		var answers []object
		for _, id := range task.Questions {
			answers = append(answers, object{"questionId": id, "answer": isRight(quiz)})
		}
		apply(domain.Input{Event: &event.Event{Type: event.QuizCompleted, TaskID: task.ID, Data: encode.JSON(object{"answers": answers})}})
		if learner.State.Progress.Action.Type == record.Done {
			return true
		}
	}
	return false
}

// One guesser in eight has the first three right, which always earns level 2. Further tries must add little to that.
func TestTossingACoinSeldomEarnsALevel(t *testing.T) {
	t.Parallel()
	const learners, quizzes = 200, 60
	coin := rand.New(rand.NewPCG(1, 1))
	done := 0
	for range learners {
		if finishes(t, quizzes, func(int) bool { return coin.IntN(2) == 0 }) {
			done++
		}
	}
	t.Logf("%d of %d guessers finished", done, learners)
	if done > learners/6 {
		t.Errorf("%d of %d guessers finished", done, learners)
	}
}

func TestAGuesserWhoLearnsStillFinishes(t *testing.T) {
	t.Parallel()
	const guessed, known = 8, 7
	coin := rand.New(rand.NewPCG(2, 2))
	for range 30 {
		if !finishes(t, guessed+known, func(quiz int) bool { return quiz >= guessed || coin.IntN(2) == 0 }) {
			t.Fatalf("%d right quizzes did not make up for %d guessed ones", known, guessed)
		}
	}
}
