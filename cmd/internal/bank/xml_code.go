package bank

import (
	"slices"
	"strconv"
	"strings"

	"stepwell/domain/course"
	"stepwell/domain/fault"
)

// xmlCodeRunner holds the elements of the plug-in CodeRunner. One that is empty takes its value from the question's prototype.
type xmlCodeRunner struct {
	Prototype    string    `xml:"coderunnertype"`
	Defines      string    `xml:"prototypetype"` // It is 0 unless the question is itself a prototype.
	RunTemplate  string    `xml:"template"`
	RunLanguage  string    `xml:"language"`
	Grader       string    `xml:"grader"`
	Interface    string    `xml:"uiplugin"`
	UsesTwig     xmlFlag   `xml:"twigall"`
	AllOrNothing xmlFlag   `xml:"allornothing"`
	Preload      string    `xml:"answerpreload"`
	TestCases    []xmlTest `xml:"testcases>testcase"`
	SupportFiles []xmlFile `xml:"testcases>file"`
}

type xmlTest struct {
	Type      string  `xml:"testtype,attr"`
	IsExample xmlFlag `xml:"useasexample,attr"`
	Code      xmlText `xml:"testcode"`
	Stdin     xmlText `xml:"stdin"`
	Expected  xmlText `xml:"expected"`
	Display   xmlText `xml:"display"`
}

// program is what a code question has besides its texts.
type program struct {
	course.Suite
	starter string
}

// stockPrototypes are those of CodeRunner's own that only run the learner's program and then the test's code, as the sandbox does.
var stockPrototypes = map[string]course.Language{"python3": course.Python, "nodejs": course.JavaScript}

// precheckOnly is the type of a test that never counts toward the mark.
const precheckOnly = "1"

func (q *xmlQuestion) readCodeRunner(it *item) {
	it.kind = course.Code
	q.checkIsStock(it)
	it.program.Language = stockPrototypes[strings.TrimSpace(q.Prototype)]
	it.program.starter = q.Preload
	if len(q.Answers) > 0 {
		it.program.Reference = q.Answers[0].Program
	}
	if strings.TrimSpace(it.program.Reference) == "" {
		it.refuse("is a CodeRunner question with no sample answer, which a course needs to check its tests")
	}
	for i, test := range q.TestCases {
		if test.Type == precheckOnly {
			it.note("its tests for the precheck alone are dropped")
			continue
		}
		it.program.Tests = append(it.program.Tests, course.Test{
			ID:     strconv.Itoa(i + 1),
			Code:   test.Code.String(),
			Stdin:  test.Stdin.Text.Characters,
			Stdout: &test.Expected.Text.Characters,
			Hidden: test.isHidden(),
		})
	}
	if !q.AllOrNothing.or(true) {
		it.note("it gave marks for each test, and is now right only if all pass")
	}
}

// isHidden reports whether Moodle keeps the test from a learner who fails it.
func (t xmlTest) isHidden() bool {
	return !t.IsExample.or(false) && slices.Contains([]string{"HIDE", "HIDE_IF_FAIL"}, t.Display.String())
}

// checkIsStock refuses a question that the sandbox would not mark as Moodle does.
func (c *xmlCodeRunner) checkIsStock(it *item) {
	prototype := strings.TrimSpace(c.Prototype)
	readsSource := func(t xmlTest) bool { return strings.Contains(t.Code.String(), "__student_answer__") }
	refuse := func(why string) { it.refuse("is a CodeRunner question %s", why) }
	switch {
	case isSetOtherThan(c.Defines, "0"):
		it.refuse("is a CodeRunner prototype, which only defines a type of question")
	case stockPrototypes[prototype] == "":
		refuse("of the type " + fault.Quote(prototype) + ", and only python3 and nodejs can be run")
	case !isStockTemplate(c.RunTemplate):
		refuse("with a template of its own, which needs Moodle's sandbox")
	case isSetOtherThan(c.RunLanguage, prototype):
		refuse("that is run as " + fault.Quote(c.RunLanguage))
	case isSetOtherThan(c.Grader, "EqualityGrader"):
		refuse("that is marked by " + fault.Quote(c.Grader) + ", and not by its exact output")
	case isSetOtherThan(c.Interface, "ace", "none"):
		refuse("that is answered in " + fault.Quote(c.Interface) + ", and not by typing a program")
	case c.UsesTwig.or(false):
		refuse("whose texts and tests are filled in by Twig")
	case len(c.SupportFiles) > 0:
		refuse("whose tests need the file " + fault.Quote(c.SupportFiles[0].Name))
	case slices.ContainsFunc(c.TestCases, readsSource):
		refuse("with a test that reads the text of the learner's program")
	}
}

func isSetOtherThan(setting string, usual ...string) bool {
	setting = strings.TrimSpace(setting)
	return setting != "" && !slices.ContainsFunc(usual, func(value string) bool { return strings.EqualFold(value, setting) })
}

// stockScaffolding holds the lines, without their spaces, by which the stock template runs all the tests in one go.
var stockScaffolding = []string{
	`__student_answer__="""{{STUDENT_ANSWER|e('py')}}"""`,
	`__student_answer__="""{{ESCAPED_STUDENT_ANSWER}}"""`,
	`SEPARATOR="#<ab@17943918#@>#"`,
	`{%forTESTinTESTCASES%}`,
	`{%ifnotloop.last%}`,
	`print(SEPARATOR)`,
	`{%endif%}`,
	`{%endfor%}`,
}

// isStockTemplate also knows a copy of the stock template, which Moodle saves once its author has ticked "Customise".
func isStockTemplate(template string) bool {
	var rest []string
	for line := range strings.Lines(template) {
		line = strings.Join(strings.Fields(line), "")
		if line != "" && !slices.Contains(stockScaffolding, line) {
			rest = append(rest, line)
		}
	}
	return len(rest) == 0 || slices.Equal(rest, []string{"{{STUDENT_ANSWER}}", "{{TEST.testcode}}"})
}
