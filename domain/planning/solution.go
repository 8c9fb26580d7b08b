package planning

import (
	"slices"

	"stepwell/domain/course"
	"stepwell/domain/fault"
)

// Try is a question as it was handed in with a task.
type Try struct {
	TaskID     string
	QuestionID string
	// Wrong is set if it was answered and fell short of full marks. A blank is no try.
	Wrong bool
}

// Unlocks reports whether a try lets the learner read the question's solution, under the course's policy.
func (p *Progress) Unlocks(c *course.Course, try Try) bool {
	switch c.Policy.Solutions.OrDefault() {
	case course.AfterTry:
		return try.Wrong
	case course.AfterAttempts:
		return try.leavesNoAttempt(c, p)
	case course.Never:
	}
	return false
}

// FailedEveryAttempt reports whether a task was failed as many times in a row as it has attempts.
// That stays so when they come back.
func (p *Progress) FailedEveryAttempt(policy course.Policy, taskID string) bool {
	return p.Tasks[taskID].Failures >= policy.MaxAttempts
}

func (try Try) leavesNoAttempt(c *course.Course, p *Progress) bool {
	usedUp := func(taskID string) bool { return p.FailedEveryAttempt(c.Policy, taskID) }
	takenOnce := course.IsMadeUp(try.TaskID) || try.TaskID == c.Diagnostic
	if !takenOnce {
		return usedUp(try.TaskID)
	}
	// Such a quiz has only one attempt, but it must not open what another quiz has yet to ask.
	stillToPass := func(taskID string) bool { return taskID != c.Diagnostic && !p.Passed(taskID) && !usedUp(taskID) }
	return !c.HasQuestion(try.QuestionID) || !slices.ContainsFunc(c.QuizzesWith(try.QuestionID), stillToPass)
}

// SolutionLocked returns the refusal of a solution that no try has unlocked, which says what would.
func SolutionLocked(policy course.Policy, questionID string) error {
	detail := map[course.Solutions]string{
		course.Never:         "this course shows no worked solutions, so there is none for %q",
		course.AfterTry:      "the solution of %q opens after a wrong answer to it",
		course.AfterAttempts: "the solution of %q opens once the attempts at its quiz are used up",
	}
	return fault.New(fault.Conflict, "solution_locked", detail[policy.Solutions.OrDefault()], questionID)
}
