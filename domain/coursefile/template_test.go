package coursefile_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"stepwell/domain/course"
	"stepwell/domain/coursefile"
	"stepwell/domain/variant"
)

func loadTemplate(question string) (*coursefile.Source, error) {
	return coursefile.Load([]byte(`id: c
title: C
language: ru
competencies: [{ id: k, title: K, indicators: [{ id: boxes, title: B }] }]
goals: [{ id: g, title: G, targets: { boxes: 1 } }]
misconceptions: [{ id: margin-inside, indicator: boxes, title: M, explanation: E }]
questions:
  - ` + strings.ReplaceAll(strings.TrimSpace(question), "\n", "\n    ")))
}

const twoDice = "id: q\nindicators: [boxes]\nprompt: '{{a}} и {{b / 2}}'\nvariables: { a: { from: 0, to: 3 }, b: { values: [1, 2, 3] } }\n"

func TestCheckNamesTheValuesThatBreakATemplate(t *testing.T) {
	const number, choice = twoDice + "type: number\n", twoDice + "type: choice\nanswer: x\n"
	for question, want := range map[string]string{
		number + "answer: b / (a - 2)":                                                       "answer: divides by zero when a = 2, b = 1",
		number + "answer: a\nhints: ['{{1 / a}}']":                                           "hints[0]: divides by zero when a = 0",
		number + "answer: a\nwhere: [b / a > 1]":                                             "where[0]: divides by zero",
		number + "answer: a + b\nalternatives: [{ answer: a * b }]":                          "gives 4, the same as answer, when a = 2, b = 2",
		number + "answer: a\ntolerance: 0.1\nalternatives: [{ answer: a + 0.1 }]":            "the same as answer",
		choice + "options: [{ id: x, text: '{{a + b}}' }, { id: y, text: '6' }]":             `reads "6", the same as options[0], when a = 3, b = 3`,
		number + "answer: a + c":                                                             `there is no variable "c"`,
		number + "answer: a\nwhere: [a > 3]":                                                 "rules out every combination",
		number + "answer: a\nfeedback: '{{a'":                                                "has no }}",
		strings.Replace(number, "to: 3", "to: 1000000000", 1) + "answer: a":                  "at most 100000 combinations",
		strings.Replace(number, "to: 3", "to: 3, step: 0", 1) + "answer: a":                  "must run upward",
		strings.Replace(number, ", to: 3", "", 1) + "answer: a":                              "needs either from and to, or values",
		twoDice + "type: boolean\nanswer: true":                                              "belongs only to choice, multi, number and parts",
		strings.Replace(number, "to: 3", "to: 33000", 1) + "answer: a\nfeedback: " + longSum: "fewer combinations",
	} {
		if _, err := loadTemplate(question); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.200s\ngot %v, want %s", question, err, want)
		}
	}
}

var longSum = "'" + strings.Repeat("{{"+strings.Repeat("a+", 100)+"a}}", 3) + "'"

func TestEveryVariantComesBeforeAnyComesAgain(t *testing.T) {
	source, err := loadTemplate(twoDice + "type: number\nanswer: '{{b / a}}'\nwhere: [a != 0, b / a != 1]")
	if err != nil {
		t.Fatal(err)
	}
	q, firsts := &source.Questions[0], map[string]bool{}
	for seed := range uint64(50) {
		seen := map[string]bool{}
		for nth := range q.Variants {
			seen[fmt.Sprint(variant.Choose(q, seed, nth))] = true
		}
		firsts[fmt.Sprint(variant.Choose(q, seed, 0))] = true
		if len(seen) != 6 {
			t.Fatalf("seed %d gives %v", seed, seen)
		}
	}
	if len(firsts) != 6 {
		t.Errorf("learners start with only %v", firsts)
	}
	if filled := variant.Of(q, course.Values{"a": "3", "b": "1"}); filled.Prompt.In("ru") != "3 и 0,5" || filled.Key.Number != "1/3" {
		t.Errorf("got %v, key %s", filled.Prompt, filled.Key.Number)
	}
	for _, misfit := range []course.Values{nil, {"a": "0", "b": "1"}, {"a": "1", "c": "1"}} {
		if variant.Of(q, misfit) != nil {
			t.Errorf("%v fits", misfit)
		}
	}
	if again, err := coursefile.Load(source.Bundle()); err != nil || !bytes.Equal(again.Pack(), source.Pack()) {
		t.Errorf("the bundle loads to another course: %v", err)
	}
}

// FuzzTemplate checks the promise of stepwell check: a template that loads never fails a learner.
func FuzzTemplate(f *testing.F) {
	f.Add("b / (a + 1)", "a != b", "{{a % b}}", uint64(1))
	f.Fuzz(func(t *testing.T, key, condition, hint string, seed uint64) {
		source, err := loadTemplate(fmt.Sprintf("%stype: number\nanswer: %q\nwhere: [%q]\nhints: [%q]", twoDice, key, condition, hint))
		if err != nil {
			return
		}
		q := &source.Questions[0]
		for nth := range q.Variants {
			if values := variant.Choose(q, seed, nth); variant.Of(q, values) == nil {
				t.Errorf("fails with %v", values)
			}
		}
	})
}
