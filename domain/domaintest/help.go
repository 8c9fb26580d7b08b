package domaintest

import (
	"cmp"
	"maps"
	"slices"

	"stepwell/domain"
)

func askHint(s *Story, l *line) error {
	_, err := s.askForHelp("HINT_REQUESTED", l, object{"questionId": l.option("question")})
	return err
}

// answerStep prints how the answer to a step is marked.
func answerStep(s *Story, l *line) error {
	data := object{"questionId": l.option("question"), "stepId": l.option("step"), "answer": l.option("answer")}
	out, err := s.askForHelp("STEP_ANSWERED", l, data)
	if err != nil {
		return err
	}
	mark := out.Step.Mark
	s.print("Step %s is %s.%s", out.Step.Step.ID, verdict(mark.Correct), when(mark.Feedback != "", " "+mark.Feedback))
	return nil
}

// askSolution prints the solution.
func askSolution(s *Story, l *line) error {
	out, err := s.askForHelp("SOLUTION_REQUESTED", l, object{"questionId": l.option("question")})
	if err != nil {
		return err
	}
	s.print("Solution: %s", out.Solution)
	return nil
}

// askForHelp sends an event about the task that the line names, and with handed-in about its last work.
func (s *Story) askForHelp(eventType string, l *line, data object) (domain.Output, error) {
	handedIn := l.flag("handed-in")
	taskID := l.word()
	if handedIn {
		work, err := s.findWork(taskID, l)
		if err != nil {
			return domain.Output{}, err
		}
		data["evaluationId"] = work.ID
	}
	in, err := s.parseEvent(asLearner, object{"type": eventType, "taskId": taskID, "data": data})
	if err != nil {
		return domain.Output{}, err
	}
	return s.learner.Apply(in)
}

// showHelp prints the hints and steps that stand beside the questions of a task.
func showHelp(s *Story, l *line) error {
	sitting, err := s.sitting(l.word())
	if err != nil {
		return err
	}
	for _, q := range sitting.Questions {
		guided := sitting.OnShow(q.ID)
		if guided.At == 0 {
			continue
		}
		var answers []string
		for _, id := range slices.Sorted(maps.Keys(guided.Answers)) {
			answers = append(answers, id+" "+verdict(guided.Answers[id]))
		}
		verdicts := when(answers != nil, " ("+list(answers)+")")
		s.print("%s: %s and %s%s", q.ID, count(guided.Hints, "hint"), count(guided.Steps, "step"), verdicts)
	}
	return nil
}

func verdict(correct bool) string { return cmp.Or(when(correct, "right"), "wrong") }
