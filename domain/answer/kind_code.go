package answer

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/fault"
	"stepwell/domain/validate"
	"stepwell/domain/wording"
)

// codeKind is a question that is answered with a program, which the sandbox runs against the author's tests.
type codeKind struct{}

func (codeKind) traits() Traits {
	return Traits{Keys: []string{"language", "starter", "tests"}, NeedsRun: true, Approach: wording.ApproachProgram}
}

func (codeKind) readKey(d *document.Decoder, path string, item course.Item, written gjson.Result) {
	d.Decode(path+".answer", written, &item.Key.Program)
}

func (codeKind) writeKey(item course.Item) any { return item.Key.Program }

func (codeKind) check(r *validate.Report, path string, item course.Item) {
	if validate.Blank(item.Key.Program) {
		r.Add(path+".answer", fault.Required, "must be a program that passes the tests")
	}
	r.Program(path+".answer", item.Key.Program)
	for _, starter := range item.Starter {
		r.Program(path+".starter", starter.Words)
	}
	r.Suite(path, item.Suite())
	r.OnlyFor(path+".variables", len(item.Variables) > 0, false, "questions that are not code, since no template fills in a test")
}

func (codeKind) show(item course.Item, _ string) Shown {
	return Shown{Starter: item.Starter, Suite: ShowSuite(item.Suite())}
}

// ShownSuite is what a learner may know of the tests that their program will meet.
type ShownSuite struct {
	Language    course.Language `json:"language,omitempty"`
	Tests       []ShownTest     `json:"tests,omitzero"`
	HiddenTests int             `json:"hiddenTests,omitempty"`
}

// ShownTest is a test without what the author says of failing it.
type ShownTest struct {
	ID     string  `json:"id"`
	Code   string  `json:"code,omitempty"`
	Stdin  string  `json:"stdin,omitempty"`
	Stdout *string `json:"stdout,omitempty"`
}

// ShowTest is for whoever may see the test.
func ShowTest(test course.Test) ShownTest {
	return ShownTest{ID: test.ID, Code: test.Code, Stdin: test.Stdin, Stdout: test.Stdout}
}

// ShowSuite only counts the hidden tests.
func ShowSuite(suite course.Suite) ShownSuite {
	shown := ShownSuite{Language: suite.Language, Tests: []ShownTest{}}
	for _, test := range suite.Visible().Tests {
		shown.Tests = append(shown.Tests, ShowTest(test))
	}
	shown.HiddenTests = len(suite.Tests) - len(shown.Tests)
	return shown
}

func (codeKind) mark(item course.Item, given gjson.Result, _ []course.Locale) (Result, error) {
	if given.Type != gjson.String {
		return Result{}, wrongType("a program, as text", given)
	}
	if len(given.Str) > validate.ProgramBytesMax {
		return Result{}, fault.Value(fault.TooLong, "may have at most %d bytes", validate.ProgramBytesMax)
	}
	// A starter that nobody has touched is no attempt.
	sent := strings.TrimSpace(given.Str)
	isSent := func(starter course.Translation) bool { return strings.TrimSpace(starter.Words) == sent }
	if slices.ContainsFunc(item.Starter, isSent) && sent != strings.TrimSpace(item.Key.Program) {
		return Result{Skipped: true}, nil
	}
	return Result{NeedsRun: true}, nil
}

// diagnose leaves a program to package program, which has seen it run.
func (codeKind) diagnose(wrongAnswer) saying { return saying{} }

func (codeKind) suggest(wrongAnswer) saying { return saying{} }

func (codeKind) guessChance(course.Item) float64 { return 0 }

// leaks looks for most of the reference's own lines, however they are spaced. One line of several is only a hint.
func (codeKind) leaks(item course.Item, said remark) bool {
	// A shorter line, such as "else:", is in any program.
	const (
		lineBytesMin = 7
		shareMin     = 0.6
	)
	var public strings.Builder
	for _, text := range []course.Text{item.Prompt, item.Starter} {
		for _, translation := range text {
			public.WriteString(unspaced(translation.Words))
		}
	}
	spoken := unspaced(said.text)
	var secret, told float64
	for line := range strings.Lines(item.Key.Program) {
		line = unspaced(line)
		if len(line) < lineBytesMin || strings.Contains(public.String(), line) {
			continue
		}
		secret += float64(len(line))
		if strings.Contains(spoken, line) {
			told += float64(len(line))
		}
	}
	return secret > 0 && told/secret >= shareMin
}

func unspaced(code string) string {
	return strings.ReplaceAll(strings.Join(strings.Fields(code), ""), "'", `"`)
}
