// Package program judges a learner's program by what the sandbox saw it do, and tells them why it failed.
//
// The sandbox is never told what a program should print. That is compared here, out of any program's reach.
package program

import (
	"strings"
	"unicode"

	"stepwell/domain/course"
	"stepwell/domain/record"
)

// Limits on what is kept of a run. An evaluation may hold a hundred programs' results, and must fit a row.
const (
	markDetailsMax = 3
	markRunesMax   = 400
	trialRunesMax  = 4000
)

// Case is one start of an interpreter: the program runs with Stdin, and then Code.
type Case struct {
	Code  string `json:"code,omitempty"`
	Stdin string `json:"stdin,omitempty"`
}

// Seen is what the sandbox saw of one Case.
type Seen struct {
	Outcome record.RunOutcome `json:"outcome"`
	Stdout  string            `json:"stdout"`
	Error   *Raised           `json:"error"`
}

// Raised is an error as the sandbox reports it.
type Raised struct {
	record.ProgramError
	// These are set for an assertion that two values are equal.
	Expression string  `json:"expression"`
	Expected   *string `json:"expected"`
	Got        *string `json:"got"`
}

// alone stands, among the places of a suite's tests, for the program by itself.
const alone = -1

// schedule returns the places of a run's tests in the order in which they are run. A limit ends all that come later,
// so those that the learner can be told most about come first.
func schedule(run record.Run) []int {
	var visible, hidden []int
	for i, test := range run.Suite.Tests {
		if test.Hidden {
			hidden = append(hidden, i)
		} else {
			visible = append(visible, i)
		}
	}
	switch {
	case run.Trial != nil:
		return append([]int{alone}, visible...)
	case len(visible) == 0:
		// Nothing may be told of a hidden test, so only a run by itself can show a slip such as a missing colon.
		return append(hidden, alone)
	default:
		return append(visible, hidden...)
	}
}

// Cases returns what the sandbox is to run.
func Cases(run record.Run) []Case {
	var cases []Case
	for _, place := range schedule(run) {
		test := testAt(run, place)
		cases = append(cases, Case{Code: test.Code, Stdin: test.Stdin})
	}
	return cases
}

func testAt(run record.Run, place int) course.Test {
	switch {
	case place != alone:
		return run.Suite.Tests[place]
	case run.Trial != nil:
		return course.Test{Stdin: run.Trial.Stdin}
	default:
		return course.Test{}
	}
}

// Compare holds what the sandbox saw of each of a run's Cases against what its tests expect.
func Compare(run record.Run, seen []Seen) record.Ran {
	ran := record.Ran{Tests: make([]record.TestResult, len(run.Suite.Tests))}
	failures := 0
	for i, place := range schedule(run) {
		test := testAt(run, place)
		result := resultOf(test, seen[i])
		if place == alone {
			ran.Alone = keepAlone(run, result)
			continue
		}
		if !result.Passed() {
			failures++
		}
		switch {
		case run.Trial != nil:
			ran.Tests[place] = shortened(result, trialRunesMax)
		case !result.Passed() && failures <= markDetailsMax:
			ran.Tests[place] = shortened(result, markRunesMax)
		default:
			ran.Tests[place] = record.TestResult{ID: test.ID, Hidden: test.Hidden, Outcome: result.Outcome}
		}
		if failures == 1 && failsAsForeseen(result) {
			ran.Feedback = test.Feedback
			ran.Misconception = test.Misconception
		}
	}
	return ran
}

// failsAsForeseen is false of a slip of spelling and of a prompt in the output. Those fail every test, whatever it is there for.
func failsAsForeseen(result record.TestResult) bool {
	if m := result.Mismatch; m != nil && m.Expected != nil && m.Got != nil {
		return !followsWords(*m.Expected, *m.Got)
	}
	return !result.Passed() && result.Outcome != record.NotRun && !isSlip(result.Error)
}

// keepAlone returns what is worth keeping of the program's run by itself, which may be nil.
func keepAlone(run record.Run, result record.TestResult) *record.TestResult {
	if run.Trial != nil {
		kept := shortened(result, trialRunesMax)
		if result.Outcome != record.TooMuchOutput {
			kept.Stdout = result.Stdout
		}
		return &kept
	}
	// The program was given no input, so any other error may come of that.
	if isSlip(result.Error) {
		return new(shortened(result, markRunesMax))
	}
	return nil
}

func resultOf(test course.Test, seen Seen) record.TestResult {
	result := record.TestResult{ID: test.ID, Hidden: test.Hidden, Outcome: seen.Outcome, Stdin: test.Stdin, Stdout: seen.Stdout}
	if raised := seen.Error; raised != nil {
		result.Error = &raised.ProgramError
		if isTheTests := raised.Name == "AssertionError" && raised.Line == 0; isTheTests {
			result.Outcome = record.WrongValue
			result.Call = callOf(test, raised.Expression, raised.Trace)
			result.Expected = raised.Expected
			result.Got = raised.Got
			return result
		}
	}
	if test.Stdout == nil || seen.Outcome == record.NotRun {
		return result
	}
	result.Stdout = ""
	result.Expected = test.Stdout
	result.Got = &seen.Stdout
	if seen.Outcome == record.RanWell {
		result.Mismatch = firstMismatch(linesOf(*test.Stdout), linesOf(seen.Stdout))
	}
	if result.Mismatch != nil {
		result.Outcome = record.WrongOutput
	}
	return result
}

// callOf names what a test found wrong as closely as it can: by the expression, or else by the assertion.
func callOf(test course.Test, expression, trace string) string {
	if expression != "" {
		return expression
	}
	assertion := ""
	for line := range strings.Lines(trace) {
		if line = strings.TrimSpace(line); strings.HasPrefix(line, "assert") {
			assertion = line
		}
	}
	if code := strings.TrimSpace(test.Code); assertion == "" && !strings.Contains(code, "\n") {
		return code
	}
	return assertion
}

// linesOf leaves out what nobody can see: the spaces at the end of each line, and the empty lines at the end.
func linesOf(output string) []string {
	var lines []string
	for line := range strings.Lines(strings.TrimRightFunc(output, unicode.IsSpace)) {
		lines = append(lines, strings.TrimRightFunc(line, unicode.IsSpace))
	}
	return lines
}

func firstMismatch(expected, got []string) *record.Mismatch {
	for i := range max(len(expected), len(got)) {
		mismatch := record.Mismatch{Line: i + 1}
		if i < len(expected) {
			mismatch.Expected = &expected[i]
		}
		if i < len(got) {
			mismatch.Got = &got[i]
		}
		if mismatch.Expected == nil || mismatch.Got == nil || *mismatch.Expected != *mismatch.Got {
			return &mismatch
		}
	}
	return nil
}
