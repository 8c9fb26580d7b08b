package program

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"stepwell/domain/course"
	"stepwell/domain/encode"
	"stepwell/domain/record"
	"stepwell/domain/wording"
)

func TestOutputIsComparedAsItLooks(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ expected, got, advice string }{
		{"a\nb", "a  \r\nb\n\n", ""},
		{"", "\n", ""},
		{"a", " a", "differ only in their spaces"},
		{"a", "\na", "should be `a`, but is an empty line"},
		{"a\n\nb", "a\nb", "Line 2 of the output should be an empty line"},
		{"Yes", "yes", "capital letters"},
		{"a", "", "Nothing was printed"},
		{"a\nb", "a", "line 2 should be `b`"},
		{"a", "a\nNone", "with `return`"},
	} {
		run := record.Run{Suite: course.Suite{Tests: []course.Test{{ID: "t", Stdout: &c.expected}}}}
		ran := Compare(run, []Seen{{Outcome: record.RanWell, Stdout: c.got}})
		advice := Explain(&ran, wording.Voice{})
		if Passes(&ran) != (c.advice == "") || !strings.Contains(advice, c.advice) {
			t.Errorf("%q for %q gives %q, want %q", c.got, c.expected, advice, c.advice)
		}
	}
}

func TestNothingFromUnderAHiddenTestReachesTheLearner(t *testing.T) {
	t.Parallel()
	outcomes := []record.RunOutcome{record.RanWell, record.Raised, record.Exited, record.OutOfMemory, record.OutOfTime}
	names := []string{"AssertionError", "NameError", "EOFError", "SECRET"}
	rapid.Check(t, func(t *rapid.T) {
		var run record.Run
		for _, hidden := range rapid.SliceOfN(rapid.Bool(), 1, 6).Draw(t, "hidden") {
			text := map[bool]string{false: "open", true: "SECRET"}[hidden]
			run.Suite.Tests = append(run.Suite.Tests, course.Test{ID: text, Code: text, Stdin: text, Stdout: &text, Hidden: hidden})
		}
		var seen []Seen
		for _, each := range Cases(run) {
			text := each.Stdin
			one := Seen{Outcome: rapid.SampledFrom(outcomes).Draw(t, "outcome"), Stdout: text + "!"}
			if one.Outcome == record.Raised || one.Outcome == record.OutOfMemory {
				name := strings.ReplaceAll(rapid.SampledFrom(names).Draw(t, "name"), "SECRET", text)
				raised := record.ProgramError{Name: name, Message: text, Trace: text, Line: rapid.IntRange(0, 1).Draw(t, "line")}
				one.Error = &Raised{ProgramError: raised, Expression: text, Expected: &text, Got: &text}
			}
			seen = append(seen, one)
		}
		ran := Compare(run, seen)
		advice := Explain(&ran, wording.Voice{})
		if told := advice + string(encode.JSON(ForLearner(&ran))); advice == "" || strings.Contains(told, "SECRET") {
			t.Fatalf("the learner is told %s", told)
		}
	})
}
