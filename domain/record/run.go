package record

import (
	"stepwell/domain/calendar"
	"stepwell/domain/course"
)

// Run asks the sandbox to put a program through some tests. The same Run always has the same result.
type Run struct {
	Program string       `json:"program"`
	Suite   course.Suite `json:"suite"`
	// Seed and At are all that the program can learn of chance and of the time.
	Seed uint32        `json:"seed"`
	At   calendar.Time `json:"at"`
	// Trial is set if the learner is only trying the program out, and is waiting.
	Trial *Trial `json:"trial,omitempty"`
	// Overdue is set once patience has run out and a mentor has been asked too.
	Overdue bool `json:"overdue,omitempty"`
}

// Stub returns the run without its program, input and tests, which the journal and the course hold already.
func (r Run) Stub() *Run {
	stub := &Run{Overdue: r.Overdue}
	if r.Trial != nil {
		stub.Trial = &Trial{EventID: r.Trial.EventID}
	}
	return stub
}

// Trial is a run that uses no attempt. The program first runs by itself, with Stdin.
type Trial struct {
	EventID string `json:"eventId"`
	Stdin   string `json:"stdin,omitempty"`
}

// Ran is what came of a Run.
type Ran struct {
	// Alone is how the program did by itself, if it was run so.
	Alone *TestResult `json:"alone,omitempty"`
	// Tests are in the author's order. They hold what happened under hidden tests, so a learner is shown only TestResult.ForLearner.
	Tests []TestResult `json:"tests,omitempty"`
	// Feedback and Misconception are what the author says of the first test that failed.
	Feedback      course.Text `json:"feedback,omitempty"`
	Misconception string      `json:"misconception,omitempty"`
}

// RunOutcome says how a program ended.
type RunOutcome string

// The outcomes of a run.
const (
	RanWell     RunOutcome = "ok"
	WrongOutput RunOutcome = "wrong_output"
	WrongValue  RunOutcome = "wrong_value" // an assertion of the test's does not hold
	Raised      RunOutcome = "error"
	Exited      RunOutcome = "exit"
	Forbidden   RunOutcome = "forbidden"
	Crashed     RunOutcome = "crash"

	OutOfTime     RunOutcome = "time"
	OutOfMemory   RunOutcome = "memory"
	OutOfStack    RunOutcome = "stack"
	TooMuchOutput RunOutcome = "output"
	// NotRun is for the tests after one that reached a limit.
	NotRun RunOutcome = "skipped"

	// FailedUnseen is all that a learner is told of most failures under a hidden test.
	FailedUnseen RunOutcome = "failed"
)

// IsLimit reports whether the program was stopped for using too much of something.
func (o RunOutcome) IsLimit() bool {
	return o == OutOfTime || o == OutOfMemory || o == OutOfStack || o == TooMuchOutput
}

// TestResult is how a program did in one test.
type TestResult struct {
	ID      string     `json:"id,omitempty"`
	Hidden  bool       `json:"hidden,omitempty"`
	Outcome RunOutcome `json:"outcome"`

	Stdin  string `json:"stdin,omitempty"`
	Stdout string `json:"stdout,omitempty"`
	// Call is the test's expression or assertion that went wrong.
	Call string `json:"call,omitempty"`
	// Expected and Got are two values if the outcome is WrongValue, and otherwise two outputs.
	Expected *string `json:"expected,omitempty"`
	Got      *string `json:"got,omitempty"`
	// Mismatch is set if the outcome is WrongOutput.
	Mismatch *Mismatch     `json:"mismatch,omitempty"`
	Error    *ProgramError `json:"error,omitempty"`
}

// Passed reports whether the program did all that the test asks.
func (t TestResult) Passed() bool { return t.Outcome == RanWell }

// ForLearner leaves nothing of a hidden test but whether it passed or reached a limit,
// since a program could copy the test's input into anything else.
func (t TestResult) ForLearner() TestResult {
	switch {
	case !t.Hidden:
		return t
	case t.Passed() || t.Outcome.IsLimit() || t.Outcome == NotRun:
		return TestResult{Hidden: true, Outcome: t.Outcome}
	default:
		return TestResult{Hidden: true, Outcome: FailedUnseen}
	}
}

// Mismatch is the first line at which an output differs from the one that was expected. A side that has ended is nil.
type Mismatch struct {
	Line     int     `json:"line"`
	Expected *string `json:"expected,omitempty"`
	Got      *string `json:"got,omitempty"`
}

// ProgramError is an exception that nothing caught.
type ProgramError struct {
	Name    string `json:"name"`
	Message string `json:"message,omitempty"`
	// Line is the innermost line of the learner's program that was running, or zero if none was.
	Line int `json:"line,omitempty"`
	// Trace is the error as the language prints it.
	Trace string `json:"trace,omitempty"`
}
