package coursefile

import (
	"slices"

	"stepwell/domain/answer"
	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/fault"
)

// examOf returns an exam that holds each question, for those that are in one.
func examOf(s *Source) map[string]string {
	exams := map[string]string{}
	for _, task := range s.Tasks {
		if !task.Exam {
			continue
		}
		for _, id := range task.Questions {
			exams[id] = task.ID
		}
	}
	return exams
}

// withoutExams returns the questions that no exam holds.
func withoutExams(s *Source) []course.Question {
	exams := examOf(s)
	return slices.DeleteFunc(slices.Clone(s.Questions), func(q course.Question) bool { return exams[q.ID] != "" })
}

func warnOfExams(warnings *fault.Problems, s *Source) {
	exams := examOf(s)
	for i, task := range s.Tasks {
		path := document.Index("tasks", i)
		if task.Exam {
			if len(task.Hints) > 0 || task.Example != nil {
				warnings.Add(path+".exam", fault.Inconsistent, "an exam comes with no help, so its own hints and example are never shown")
			}
			if id, found := solvedQuestion(s, task); found {
				warnings.Add(path+".exam", fault.Guessable,
					"a learner who fails every attempt may read the solution of %q, and then meet it in a retake; "+
						"take the solutions off this exam's questions, or make them number templates", id)
			}
			continue
		}
		for j, id := range task.Questions {
			if exams[id] != "" {
				warnings.Add(document.Index(path+".questions", j), fault.Inconsistent,
					"%q is also in the exam %q, so learners may meet it here first, and get no help with it", id, exams[id])
			}
		}
	}
}

// solvedQuestion returns a question of an exam whose solution would give its answer away for good.
func solvedQuestion(s *Source, exam course.Task) (string, bool) {
	if s.Policy.Solutions.OrDefault() == course.Never || exam.ID == s.Diagnostic {
		return "", false
	}
	for _, q := range s.Questions {
		hasOtherNumbers := q.IsTemplate() && !answer.TraitsOf(q.Type).Ticked
		if q.Solution != nil && !hasOtherNumbers && slices.Contains(exam.Questions, q.ID) {
			return q.ID, true
		}
	}
	return "", false
}
