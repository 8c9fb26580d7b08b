package coursefile_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// withSteps returns the small course with a template that has these steps.
func withSteps(steps string) string {
	const question = `  - {id: 4, type: number, prompt: "{{a}}?", indicators: [a], variables: {a: {from: 1, to: 3}}, answer: a, steps: [STEPS]}`
	return strings.Replace(smallYAML, "tasks:", strings.Replace(question, "STEPS", steps, 1)+"\ntasks:", 1)
}

func TestStepsBundleToTheSame(t *testing.T) {
	source := load(t, withSteps(`{id: r, prompt: Read.},
      {id: n, type: Number, prompt: "Twice {{a}}?", answer: 2 * a, alternatives: [{answer: a, feedback: Once.}]},
      {id: c, type: choice, prompt: Which?, options: [{id: x, text: "{{a}}"}, {id: y, text: "{{-a}}"}], answer: x},
      {id: b, type: boolean, prompt: Is it?, answer: no},
      {id: t, type: text, prompt: Name it., answer: [sum]},
      {id: m, type: match, prompt: Pair them., answer: {a: b, c: d}}`))
	if !bytes.Equal(load(t, string(source.Bundle())).Pack(), source.Pack()) {
		t.Errorf("the course changed in bundling: %s", source.Bundle())
	}
}

func TestABadStepIsRefusedByName(t *testing.T) {
	for steps, want := range map[string]string{
		`{id: s, prompt: P, answer: 1}`:                                            "steps[0].type: is required, since the step has an answer",
		`{id: s, prompt: P, type: number}`:                                         "steps[0].answer: is required",
		`{id: s, prompt: P, feedback: F}`:                                          "steps[0].feedback: belongs only to",
		`{id: s, prompt: P}, {id: s, prompt: Q}`:                                   `steps[1].id: the step id "s" is taken`,
		`{id: s, prompt: P, type: open, answer: A}`:                                "steps[0].type: a step is marked at once",
		`{id: s, prompt: P, type: nubmer, answer: 1}`:                              "steps[0].type: must be",
		`{id: s, prompt: P, type: number, answer: 1, hints: [H]}`:                  "steps[0].hints: belongs only to the question",
		`{id: s, prompt: "{{b}}"}`:                                                 "steps[0].prompt: ",
		`{id: s, prompt: P, type: number, answer: 1 / (a - 2)}`:                    "steps[0].answer: divides by zero when a = 2",
		`{id: s, prompt: P, type: text, answer: ["{{a}}"]}`:                        "steps[0].answer: cannot hold a formula",
		`{id: s, prompt: P, type: text, answer: [1,000]}`:                          "steps[0].answer",
		`{id: s, prompt: P, type: number, answer: a, alternatives: [{answer: 3}]}`: "steps[0].alternatives[0].answer: gives 3",
	} {
		if got := problems(t, withSteps(steps)); len(got) != 1 || !strings.Contains(got[0], want) {
			t.Errorf("%s: got %q, want %q", steps, got, want)
		}
	}
}

func TestAnExamWarnsOfWhatItHoldsBack(t *testing.T) {
	const exam = "  - {id: e, type: quiz, title: E, exam: true, questions: [3], hints: [H]}\nknowledge:"
	var got []string
	for _, warning := range load(t, strings.Replace(smallYAML, "knowledge:", exam, 1)).Warnings {
		got = append(got, warning.Path+" "+string(warning.Code))
	}
	want := []string{"goals[0].targets.a out_of_reach", "tasks[0].questions[2] inconsistent", "tasks[1].exam inconsistent"}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestAnExamWarnsOfASolutionThatGivesItsRetakeAway(t *testing.T) {
	const fixed = "{id: q, type: number, prompt: P, indicators: [a], answer: 2, solution: S}"
	const template = "{id: q, type: number, prompt: 'P {{n}}', variables: {n: {from: 1, to: 9}}, indicators: [a], answer: n, solution: S}"
	const withExam = `
id: c
title: C
language: en
competencies: [{id: c, title: C, indicators: [{id: a, title: A}]}]
goals: [{id: g, title: G, targets: {a: 1}}]
tasks: [{id: e, type: quiz, title: E, exam: true, questions: [q]}]
policy: {solutions: %s}
questions: [%s]`
	for _, each := range []struct {
		policy, question string
		warns            bool
	}{{"afterTry", fixed, true}, {"afterAttempts", fixed, true}, {"never", fixed, false}, {"afterTry", template, false}} {
		warnings := load(t, fmt.Sprintf(withExam, each.policy, each.question)).Warnings
		if strings.Contains(fmt.Sprint(warnings), "retake") != each.warns {
			t.Errorf("%s with %s: %v", each.policy, each.question, warnings)
		}
	}
}
