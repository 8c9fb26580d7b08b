package program

import (
	"slices"
	"strings"
	"unicode"

	"stepwell/domain/record"
	"stepwell/domain/wording"
)

// quotedRunesMax keeps a value short enough to stand inside a sentence.
const quotedRunesMax = 120

// Passes reports whether a program passed every test.
func Passes(ran *record.Ran) bool { return firstFailure(ran) == nil }

// Judge returns the judgement of a rule on a program: full marks if it passes every test, and otherwise none.
func Judge(ran *record.Ran) record.Judgement {
	judgement := record.Judgement{By: record.Rule(), Ran: ran}
	if Passes(ran) {
		judgement.Score = 1
	}
	if ran.Misconception != "" {
		judgement.Signs = []string{ran.Misconception}
	}
	return judgement
}

// firstFailure returns the first test that the program failed, a visible one if there is any. It is nil if all passed.
func firstFailure(ran *record.Ran) *record.TestResult {
	for _, hidden := range []bool{false, true} {
		i := slices.IndexFunc(ran.Tests, func(t record.TestResult) bool { return t.Hidden == hidden && !t.Passed() })
		if i >= 0 {
			return &ran.Tests[i]
		}
	}
	return nil
}

// Explain tells a learner the first thing that went wrong with their program, or returns "" if nothing did.
// It draws only on what they may see of each test.
func Explain(ran *record.Ran, voice wording.Voice) string {
	if speaksOfAlone(ran) {
		return explainEnd(*ran.Alone, wording.NeedsInput, voice)
	}
	failed := firstFailure(ran)
	if failed == nil {
		return ""
	}
	seen := failed.ForLearner()
	text := explainTest(seen, voice)
	if isForeseen := ran.Feedback != nil || ran.Misconception != ""; seen.Outcome == record.FailedUnseen && !isForeseen {
		return sentences(text, voice.Say(wording.TryEdges))
	}
	return text
}

// speaksOfAlone reports whether the program's run by itself is the one to explain.
// If that may only have lacked its input, there is more to learn from a test that gave it some.
func speaksOfAlone(ran *record.Ran) bool {
	if ran.Alone == nil || ran.Alone.Passed() {
		return false
	}
	failed := firstFailure(ran)
	if failed == nil || failed.Hidden || failed.Outcome == record.NotRun {
		return true
	}
	return ran.Alone.Stdin != "" || failed.Stdin == ""
}

func explainTest(t record.TestResult, voice wording.Voice) string {
	why := explainEnd(t, wording.ReadsTooMuch, voice)
	switch {
	case t.Hidden || isSlip(t.Error):
		return why
	case t.Stdin != "":
		input := strings.Join(linesOf(t.Stdin), " ⏎ ")
		return sentences(voice.Say(wording.TestFailedOn, quoted(t.ID), quoted(input)), why)
	default:
		return sentences(voice.Say(wording.TestFailed, quoted(t.ID)), why)
	}
}

// explainEnd says why one run ended badly. Starved is what to say if it read past the end of its input.
func explainEnd(t record.TestResult, starved wording.Phrase, voice wording.Voice) string {
	var why string
	switch {
	case t.Outcome == record.WrongOutput:
		return explainOutput(t.Mismatch, voice)
	case t.Outcome == record.WrongValue:
		return explainValue(t, voice)
	case t.Outcome != record.Raised || t.Error == nil:
		why = sayOutcome(t.Outcome, voice)
	case t.Error.Name == "EOFError":
		why = voice.Say(starved)
	default:
		why = explainError(t.Error, voice)
	}
	if t.Error == nil || t.Error.Line == 0 {
		return why
	}
	return voice.Say(wording.AtLine, t.Error.Line, why)
}

// sayOutcome returns "" for an outcome that says too little by itself.
func sayOutcome(outcome record.RunOutcome, voice wording.Voice) string {
	switch outcome {
	case record.OutOfTime:
		return voice.Say(wording.RanTooLong)
	case record.OutOfMemory:
		return voice.Say(wording.RanOutOfMemory)
	case record.OutOfStack:
		return voice.Say(wording.RecursedTooDeep)
	case record.TooMuchOutput:
		return voice.Say(wording.PrintedTooMuch)
	case record.Exited:
		return voice.Say(wording.ExitedEarly)
	case record.Forbidden:
		return voice.Say(wording.NotAvailable)
	case record.Crashed:
		return voice.Say(wording.ProgramCrashed)
	case record.FailedUnseen:
		return voice.Say(wording.HiddenTestFailed)
	case record.RanWell, record.WrongOutput, record.WrongValue, record.Raised, record.NotRun:
	}
	return ""
}

func explainValue(t record.TestResult, voice wording.Voice) string {
	if t.Expected == nil || t.Got == nil {
		if t.Call == "" {
			return explainError(t.Error, voice)
		}
		return voice.Say(wording.CheckFailed, quoted(t.Call))
	}
	text := voice.Say(wording.WrongResult, quoted(*t.Expected), quoted(*t.Got))
	if t.Call != "" && !strings.HasPrefix(t.Call, "assert") {
		text = voice.Say(wording.WrongValue, quoted(t.Call), quoted(*t.Expected), quoted(*t.Got))
	}
	if isNothing(*t.Got) {
		return sentences(text, voice.Say(wording.ReturnsNothing))
	}
	return text
}

// isNothing reports whether a value is what a function with no return gives.
func isNothing(value string) bool { return value == "None" || value == "undefined" }

func explainOutput(m *record.Mismatch, voice wording.Voice) string {
	line := func(text *string) string {
		if *text == "" {
			return voice.Say(wording.EmptyLine)
		}
		return quoted(*text)
	}
	switch {
	case m.Got == nil && m.Line == 1:
		return voice.Say(wording.PrintedNothing, line(m.Expected))
	case m.Got == nil:
		return voice.Say(wording.MissingLine, m.Line, line(m.Expected))
	case m.Expected == nil:
		return sentences(voice.Say(wording.ExtraLine, m.Line, line(m.Got)), nearMiss("", *m.Got, voice))
	default:
		return sentences(voice.Say(wording.WrongLine, m.Line, line(m.Expected), line(m.Got)), nearMiss(*m.Expected, *m.Got, voice))
	}
}

// nearMiss names a difference between two lines that is easy to overlook, or returns "".
func nearMiss(expected, got string, voice wording.Voice) string {
	unspaced := func(line string) string { return strings.Join(strings.Fields(line), "") }
	switch {
	case isNothing(got):
		return voice.Say(wording.ReturnsNothing)
	case strings.EqualFold(expected, got):
		return voice.Say(wording.DiffersInCase)
	case unspaced(expected) == unspaced(got):
		return voice.Say(wording.DiffersInSpaces)
	case followsWords(expected, got):
		return voice.Say(wording.PrintsMoreFirst)
	default:
		return ""
	}
}

// followsWords reports whether a line is right but for some words before it, such as a prompt for input.
func followsWords(expected, got string) bool {
	before, endsRight := strings.CutSuffix(got, expected)
	return expected != "" && endsRight && strings.ContainsAny(before, " :?") && strings.ContainsFunc(before, unicode.IsLetter)
}

// quoted shows what a program or a test wrote as it is, and never as Markdown.
func quoted(text string) string { return wording.Literal(head(text, quotedRunesMax)) }

func sentences(first, second string) string { return strings.TrimSpace(first + " " + second) }
