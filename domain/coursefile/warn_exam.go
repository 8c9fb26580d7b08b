package coursefile

import (
	"slices"

	"stepwell/domain/answer"
	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/fault"
)

// examOf returns an exam that holds each question, for those that are in one.
func examOf(r *reading) map[string]string {
	exams := map[string]string{}
	for _, task := range r.Tasks {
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
func withoutExams(r *reading) []course.Metadata {
	exams := examOf(r)
	return slices.DeleteFunc(slices.Clone(r.metadata), func(q course.Metadata) bool { return exams[q.ID] != "" })
}

func warnOfExams(warnings *fault.Problems, r *reading) {
	exams := examOf(r)
	for i, task := range r.Tasks {
		path := document.Index("tasks", i)
		if task.Exam {
			if len(task.Hints) > 0 || task.Example != nil {
				warnings.Add(path+".exam", fault.Inconsistent, "an exam comes with no help, so its own hints and example are never shown")
			}
			if id, found := solvedQuestion(r, task); found {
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
func solvedQuestion(r *reading, exam course.Task) (string, bool) {
	if r.Policy.Solutions.OrDefault() == course.Never || exam.ID == r.Diagnostic {
		return "", false
	}
	for _, id := range r.solved {
		if slices.Contains(exam.Questions, id) {
			return id, true
		}
	}
	return "", false
}

// givesItselfAway reports whether a question's solution holds for every time that it is asked.
func givesItselfAway(q *course.Question) bool {
	hasOtherNumbers := q.IsTemplate() && !answer.TraitsOf(q.Type).Ticked
	return q.Solution != nil && !hasOtherNumbers
}
