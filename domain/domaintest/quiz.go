package domaintest

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"stepwell/domain"
	"stepwell/domain/attempt"
	"stepwell/domain/course"
	"stepwell/domain/fault"
)

// sitting returns a task as the learner would meet it now, or the current task for "".
func (s *Story) sitting(taskID string) (attempt.Sitting, error) {
	state := s.learner.State
	taskID = cmp.Or(taskID, state.Progress.Current)
	if taskID == "" {
		return attempt.Sitting{}, errors.New("the learner has no current task")
	}
	return state.Sitting(s.learner, s.learner.Newest(), taskID, s.learner.Now)
}

// lookAt has the learner read a task without working on it.
func lookAt(s *Story, l *line) error {
	shown, isNews := s.learner.State.Reading(l.word(), s.learner.Newest())
	if !isNews {
		return nil
	}
	return s.apply(domain.Input{Shown: &shown})
}

// answerQuiz hands in the answers that the line names. The other questions are answered in its manner, or else skipped.
func answerQuiz(s *Story, l *line) error {
	var others manner
	for name, m := range manners {
		if l.flag(name) {
			others = m
		}
	}
	confidence := l.option("confidence")
	named := l.allOptions()
	sitting, err := s.sitting(l.word())
	if err != nil {
		return err
	}
	answers := []object{}
	for _, o := range named {
		answers = append(answers, object{"questionId": o.name, "answer": typedAnswer(sitting.Question(o.name), o.value)})
	}
	for _, q := range sitting.Questions {
		isNamed := slices.ContainsFunc(named, func(o option) bool { return o.name == q.ID })
		if others != nil && !isNamed {
			answers = append(answers, object{"questionId": q.ID, "answer": others(q)})
		}
	}
	if confidence != "" {
		for _, answer := range answers {
			answer["confidence"] = l.parseNumber(confidence)
		}
	}
	return s.send(asLearner, quizEvent(sitting.Task.ID, answers))
}

func quizEvent(taskID string, answers []object) object {
	return object{"type": "QUIZ_COMPLETED", "taskId": taskID, "data": object{"answers": answers}}
}

// tryAnswers prints how each of several answers to one question of the current quiz would be marked, and hands in none.
func tryAnswers(s *Story, l *line) error {
	sitting, err := s.sitting("")
	if err != nil {
		return err
	}
	id := l.word()
	for _, typed := range l.allWords() {
		answer := object{"questionId": id, "answer": typedAnswer(sitting.Question(id), typed)}
		in, err := s.parseEvent(asLearner, quizEvent(sitting.Task.ID, []object{answer}))
		if err != nil {
			return err
		}
		out, err := s.learner.Preview(in)
		refusal := fault.As(err)
		switch {
		case refusal != nil && len(refusal.Problems) > 0:
			s.print(`"%s" is refused: %s`, typed, refusal.Problems[0].Message)
		case err != nil:
			return err
		default:
			s.print(`"%s" is %s`, typed, markName(*out.Evaluations[0].Mark(id)))
		}
	}
	return nil
}

// follow does as the agent says for some tasks, and prints each. The learner is right on the skills that they know, and only on those.
func follow(s *Story, l *line) error {
	known := splitList(l.option("knowing"))
	quietly := l.flag("quietly")
	for range int(l.number("tasks", 1)) {
		if s.learner.State.Progress.Current == "" {
			return nil
		}
		sitting, err := s.sitting("")
		if err != nil {
			return err
		}
		body := object{"type": "TASK_SUBMITTED"}
		if sitting.Task.Type == course.Quiz {
			body = quizEvent(sitting.Task.ID, answersKnowing(known, sitting.Questions))
		}
		if err := s.send(asLearner, body); err != nil {
			return err
		}
		if !quietly {
			s.print("%s", describeSitting(sitting))
		}
	}
	return nil
}

func describeSitting(sitting attempt.Sitting) string {
	if sitting.Task.Type != course.Quiz {
		return fmt.Sprintf("Reads %s", taskName(sitting.Task.ID))
	}
	return fmt.Sprintf("Answers %s (%s)", taskName(sitting.Task.ID), count(len(sitting.Questions), "question"))
}

func answersKnowing(skills []string, questions []*course.Question) []object {
	var answers []object
	for _, q := range questions {
		answer := wrongAnswer(q)
		if slices.Contains(skills, q.Indicators[0]) {
			answer = rightAnswer(q)
		}
		answers = append(answers, object{"questionId": q.ID, "answer": answer})
	}
	return answers
}
