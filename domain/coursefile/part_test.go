package coursefile_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"stepwell/domain/course"
	"stepwell/domain/variant"
)

// withFourth returns the small course with a fourth question that has these keys.
func withFourth(keys string) string {
	return strings.Replace(smallYAML, "tasks:", "  - {id: 4, indicators: [a], "+keys+"}\ntasks:", 1)
}

const cloze = `type: parts, prompt: "Twice {{a}} m is [[n]], which is [[c]].",
      variables: {a: {values: [6, 6, 9]}, b: {values: [1, 2, 3]}}, together: true,
      parts: [{id: n, type: Number, answer: 2 * a, unit: m, relativeTolerance: 0.01, weight: 2},
        {id: c, type: choice, options: [{id: x, text: "$2^{{2 * a}}$"}, {id: y, text: odd}], answer: x},
        {id: o, type: order, prompt: Sort., answer: ["{{b}}", {en: "{{a}} m", vi: "{{a}} mét"}]},
        {id: e, type: expression, prompt: Factor., answer: "(x+1)^2", form: Factored}],
      steps: [{id: s, type: parts, prompt: "[[g]]", parts: [{id: g, type: number, answer: a + b}]}]`

func TestPartsBundleToTheSame(t *testing.T) {
	source := load(t, withFourth(cloze))
	if !bytes.Equal(load(t, string(source.Bundle())).Pack(), source.Pack()) {
		t.Errorf("the course changed in bundling: %s", source.Bundle())
	}
}

func TestATemplateFillsItsPartsAndLeavesTheCourseAlone(t *testing.T) {
	source := load(t, withFourth(cloze))
	before, template := source.Pack(), &source.Questions[3]
	var got []string
	for nth := range template.Variants {
		q := variant.Of(template, variant.Choose(template, 0, nth))
		got = append(got, strings.Join([]string{
			string(q.Parts[0].Key.Number),
			q.Parts[1].Options[0].Text.In(),
			q.Parts[2].Key.Items[1].In("vi"),
			string(q.Steps[0].Parts[0].Key.Number),
		}, " | "))
	}
	want := []string{"12 | $2^{12}$ | 6 mét | 7", "12 | $2^{12}$ | 6 mét | 8", "18 | $2^{18}$ | 9 mét | 12"}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	if !bytes.Equal(before, source.Pack()) {
		t.Error("the template itself was filled in")
	}
}

func TestBadPartsOrdersAndUnitsAreRefusedByName(t *testing.T) {
	const parts, gap = `type: parts, prompt: "[[g]]", `, "{id: g, type: text, answer: x"
	for _, c := range [][2]string{
		{`type: parts, prompt: P`, "parts: must have from 1 to 100 parts"},
		{parts + `answer: x, parts: [` + gap + `}]`, "answer: belongs to each of the parts"},
		{parts + `parts: [{id: g, type: text}]`, "parts[0].answer: is required"},
		{parts + `parts: [{id: g, type: open, answer: x}]`, "parts[0].type: a part is marked at once"},
		{parts + `parts: [{id: g, type: parts}]`, "parts[0].type: a part cannot have parts"},
		{parts + `parts: [{id: g, type: text, answer: [1,000]}]`, "parts[0].answer"},
		{
			parts + `parts: [{id: h, type: text, answer: x}]`,
			"parts[0].prompt: is required, since the question's prompt has no [[h]]",
		},
		{parts + `parts: [` + gap + `, weight: 0}]`, "parts[0].weight: must be above 0"},
		{parts + `parts: [` + gap + `, hints: [H]}]`, "parts[0].hints: belongs only to the question"},
		{parts + `parts: [` + gap + `, unit: m}]`, "parts[0].unit: belongs only to number"},
		{parts + `parts: [` + gap + `}], variables: {a: {values: [1]}}`, "variables: need a number part"},
		{`type: parts, prompt: "[[g]] [[g]]", parts: [` + gap + `}]`, "parts[0].id: [[g]] stands 2 times"},
		{`type: parts, prompt: {en: "[[g]]", vi: P}, parts: [` + gap + `}]`, "the question's prompt in vi has no [[g]]"},
		{`type: order, prompt: P, answer: "a, b"`, "answer: must be a list of the items"},
		{`type: order, prompt: P, answer: [a, a]`, "answer: all the items read the same"},
		{`type: number, prompt: P, answer: 1, relativeTolerance: 2`, "relativeTolerance: must be from 0 to below 1"},
		{`type: number, prompt: P, answer: 1 5/3`, "answer: must have a fraction below 1"},
		{
			`type: number, prompt: P, answer: a, together: true, variables: {a: {values: [1, 2]}, b: {values: [1]}}`,
			"variables.b: has 1 values",
		},
	} {
		keys, want := c[0], c[1]
		if got := problems(t, withFourth(keys)); len(got) != 1 || !strings.Contains(got[0], want) {
			t.Errorf("%s: got %q, want %q", keys, got, want)
		}
	}
}

func TestBrokenFormulasAreWarnedOf(t *testing.T) {
	source := load(t, withFourth(`type: parts, prompt: '$1 + [[g]]$', parts: [
      {id: g, type: order, answer: [a, {en: b, vi: '\(x'}]}, {id: m, type: match, prompt: P, answer: {a: '$x}$', b: c}}]`))
	var got []string
	for _, warning := range source.Warnings {
		if strings.HasPrefix(warning.Path, "questions[3]") && warning.Line > 0 {
			got = append(got, warning.Path)
		}
	}
	want := []string{"questions[3].prompt", "questions[3].parts[0].answer[1].vi", "questions[3].parts[1].answer.a"}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestTheWalkFindsTheTextsOfTheOutline(t *testing.T) {
	source := load(t, smallYAML)
	found := map[string]bool{}
	for path := range course.Texts(&source.Outline, source.Questions) {
		found[path] = true
	}
	for _, path := range []string{"title", "competencies[0].indicators[0].title", "tasks[0].title", "questions[2].prompt"} {
		if !found[path] {
			t.Errorf("%s is not among %v", path, found)
		}
	}
}
