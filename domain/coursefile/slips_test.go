package coursefile_test

import (
	"bytes"
	"strings"
	"testing"

	"stepwell/domain/coursefile"
	"stepwell/domain/document"
	"stepwell/domain/fault"
)

const (
	slipsOutline = `id: c #short
title: C # the name
language: en
competencies: [{ id: k, title: K, indicators: [{ id: a, title: A }] }]
goals: [{ id: g, title: G, targets: { a: 2 } }]
policy:
  passMark: &unused 0.7 #70%
`
	slipsQuestion = "questions:\n  - id: q\n    indicators: [a]\n    "
)

func withQuestion(keys string) string {
	return slipsQuestion + strings.ReplaceAll(keys, "\n", "\n    ") + "\n"
}

func TestYAMLThatCutsATextIsRefused(t *testing.T) {
	t.Parallel()
	const prompted, keyed = "type: text\nprompt: P\n", "type: text\nanswer: x\n"
	for keys, path := range map[string]string{
		keyed + "prompt: Which colour is #ff0000 in CSS?":           "prompt",
		keyed + "prompt: Màu nào\n  là #ff0000?":                    "prompt",
		keyed + "prompt: Which colour is\n  #ff0000 in CSS?":        "prompt",
		keyed + "prompt: #1 is which?":                              "prompt",
		keyed + "prompt:\n  vi: Đâu là #1?":                         "prompt.vi",
		keyed + "prompt: !important does what in CSS?":              "prompt",
		keyed + "prompt: ! is which operator?":                      "prompt",
		keyed + "prompt: &nbsp is what?":                            "prompt",
		prompted + "answer: x\nhints:\n  - Fine\n  - #fff is white": "hints[1]",
		prompted + "answer: x\nhints: [It is 1,000 m]":              "hints[0]",
		prompted + "answer: !=":                                     "answer",
		prompted + "answer: &x":                                     "answer",
		prompted + "answer: [1,000]":                                "answer[0]",
		prompted + "answer: [số pi, 3,14]":                          "answer[1]",
		prompted + "answer: { de: [3,14] }":                         "answer.de[0]",
		prompted + "answer: x\nalternatives:\n  - answer: ul #nav":  "alternatives[0].answer",
		"type: match\nprompt: P\nanswer:\n  !a b: c\n  d: e":        "answer.b",
	} {
		question := withQuestion(keys)
		for _, files := range [][]document.File{
			{{Data: []byte(slipsOutline + question)}},
			{{Data: []byte(strings.ReplaceAll(slipsOutline+question, "\n", "\r\n"))}},
			{{Name: "a.yaml", Data: []byte(slipsOutline)}, {Name: "b.yaml", Data: []byte(question)}},
		} {
			_, err := coursefile.LoadFiles(files)
			refusal := fault.As(err)
			if refusal == nil || len(refusal.Problems) != 1 {
				t.Errorf("%s\ngot %v", keys, err)
				continue
			}
			if p := refusal.Problems[0]; p.Path != "questions[0]."+path || p.Line == 0 || !strings.Contains(p.Message, "in quotes") {
				t.Errorf("%s\ngot %+v", keys, p)
			}
		}
	}
}

func TestOrdinaryYAMLRaisesNothing(t *testing.T) {
	t.Parallel()
	for _, keys := range []string{
		"type: text #todo\nprompt: Is C# a language? # a comment\n#feedback: Not yet.\nanswer: [1, 000] #both",
		"type: text\nprompt: P ## a comment\n  #vi: later\nanswer: ['1,000', a,b]",
		"type: text\nprompt: 'Which is #ff0000?' #quoted\nanswer: !!str 007\nfeedback: |\n  Not #fff.\n  !important",
		"type: text\nprompt: &same Salt & pepper!\nanswer: x\nfeedback: *same\nhints: &list\n  - A hint\nexplanation: &spare 'Yes.'",
		"type: multi\nprompt: P\noptions: [{ id: 1, text: A }, { id: 2, text: B }, { id: 3, text: C }]\nanswer: [1,3]",
		"type: number\nprompt: '{{n}}'\nvariables: { n: { values: [1,2,3] } }\nanswer: n #itself",
	} {
		if _, err := coursefile.Load([]byte(slipsOutline + withQuestion(keys) + "knowledge: { weeks: [1,2,3] }")); err != nil {
			t.Errorf("%s\ngot %v", keys, err)
		}
	}
}

func TestAKeyMayBeAFraction(t *testing.T) {
	t.Parallel()
	source := load(t, slipsOutline+withQuestion("type: number\nprompt: P\nanswer: -20/6\nalternatives: [{ answer: 1/4 }]"))
	if q := source.Questions[0]; q.Key.Number != "-10/3" || q.Alternatives[0].Answer != "0.25" {
		t.Errorf("got %s and %+v", q.Key.Number, q.Alternatives)
	}
	if again, err := coursefile.Load(source.Bundle()); err != nil || !bytes.Equal(again.Pack(), source.Pack()) {
		t.Errorf("the bundle loads to another course: %v", err)
	}
}

func TestOnlyTypedVariantsBringAGoalInReach(t *testing.T) {
	t.Parallel()
	const template = "prompt: '{{n}}'\nvariables: { n: { from: 1, to: 3 } }\n"
	for keys, warns := range map[string]bool{
		template + "type: number\nanswer: n":                                                             false,
		template + "type: number\nanswer: n\nwhere: [n > 1]":                                             true,
		template + "type: choice\nanswer: a\noptions: [{ id: a, text: '{{n}}' }, { id: b, text: none }]": true,
	} {
		warnings := load(t, slipsOutline+withQuestion(keys)).Warnings
		if got := len(warnings) == 1 && strings.Contains(warnings[0].Message, "so add"); got != warns {
			t.Errorf("%s\ngot %+v", keys, warnings)
		}
	}
}
