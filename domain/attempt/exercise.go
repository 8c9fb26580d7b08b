package attempt

import (
	"stepwell/domain/answer"
	"stepwell/domain/course"
	"stepwell/domain/fault"
	"stepwell/domain/wording"
)

// Exercise is what a trial run is of: a code question, or a criterion that tests judge.
type Exercise struct {
	// TaskID is "" for a question that is only for practice.
	TaskID string
	// name is the id of the question or of the project.
	name      string
	suite     course.Suite
	underExam bool
	// secret holds the question, whose key no explanation may give away.
	secret []*course.Question
}

// ExerciseOfQuestion refuses a question that is not answered with a program.
func ExerciseOfQuestion(q *course.Question, taskID string, underExam bool) (Exercise, error) {
	if !answer.TraitsOf(q.Type).NeedsRun {
		return Exercise{}, fault.Field("data.questionId", fault.Inconsistent, "%q is not a code question", q.ID)
	}
	return Exercise{TaskID: taskID, name: q.ID, suite: q.Suite(), underExam: underExam, secret: []*course.Question{q}}, nil
}

// ExerciseOfCriterion refuses a criterion that tests do not judge.
func ExerciseOfCriterion(project *course.Task, criterionID string, underExam bool) (Exercise, error) {
	for _, c := range project.Rubric {
		if c.ID == criterionID && c.Check != nil && c.Check.Type == course.Tests {
			return Exercise{TaskID: project.ID, name: project.ID, suite: c.Check.Suite(), underExam: underExam}, nil
		}
	}
	return Exercise{}, fault.Field("data.criterionId", fault.UnknownID,
		"%q has no criterion %s that tests judge", project.ID, fault.Quote(criterionID))
}

// Suite returns the tests that a trial run meets, which are the visible ones. In an exam a program may only run by itself.
func (e Exercise) Suite(skipTests bool, c *course.Course, voice wording.Voice) (course.Suite, error) {
	suite := e.suite.Visible()
	switch {
	case skipTests:
		suite.Tests = nil
	case e.underExam:
		return course.Suite{}, ExamRefusal(e.name)
	}
	for i, test := range suite.Tests {
		suite.Tests[i].Feedback = e.feedbackOn(test, c, voice)
	}
	return suite, nil
}

// feedbackOn returns what the author says of failing a test: their feedback, or else their explanation of
// its misconception. The diagnostic measures what a learner knew already, so they say nothing during it.
func (e Exercise) feedbackOn(test course.Test, c *course.Course, voice wording.Voice) course.Text {
	m := c.Misconception(test.Misconception)
	switch {
	case e.TaskID != "" && e.TaskID == c.Diagnostic:
		return nil
	case test.Feedback == nil && m != nil && !answer.Leaks(voice.Read(m.Explanation), e.secret...):
		return m.Explanation
	default:
		return test.Feedback
	}
}
