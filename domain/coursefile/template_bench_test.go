package coursefile_test

import (
	"fmt"
	"testing"

	"stepwell/domain/variant"
)

// BenchmarkLoadTemplate loads templates of the largest size, since checking one tries every combination.
func BenchmarkLoadTemplate(b *testing.B) {
	const head = "id: q\nindicators: [boxes]\nprompt: '{{a}}, {{b}} and {{c}}'\n"
	const whole = head + "variables: { a: { from: 101, to: 200 }, b: { from: 1, to: 100 }, c: { from: 1, to: 10 } }\n"
	const decimal = head + "variables: { a: { from: 10.1, to: 20, step: 0.1 }, b: { from: 0.01, to: 1, step: 0.01 }, c: { from: 1, to: 10 } }\n"
	for _, template := range []struct{ name, question string }{
		{"whole", whole + "type: number\nwhere: [b != c]\nanswer: a + 2 * b\nalternatives: [{ answer: a + 2 * c }]"},
		{"decimal", decimal + "type: number\nanswer: round(a * b / c + b^2, 2)\nalternatives: [{ answer: a * c + 100 }]"},
		{"choice", decimal + "type: choice\nanswer: x\noptions: [{ id: x, text: '{{a + b}}' }, { id: y, text: '{{a - b / c}}' }]"},
	} {
		b.Run(template.name, func(b *testing.B) {
			for b.Loop() {
				if _, err := loadTemplate(template.question); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// BenchmarkChooseVariant gives a learner a variant of templates that rule out all combinations but one.
func BenchmarkChooseVariant(b *testing.B) {
	const head = "id: q\nindicators: [boxes]\ntype: number\nprompt: '{{a}}'\nanswer: a\n"
	product := func(to int) string {
		r := fmt.Sprintf("{ from: 1, to: %d }", to)
		return fmt.Sprintf("variables: { a: %s, b: %[1]s, c: %[1]s, d: %[1]s, e: %[1]s }\nwhere: [a*b*c*d*e = 1]", r)
	}
	for _, template := range []struct{ name, keys string }{
		{"product/narrow", product(2)},
		{"product/wide", product(10)},
		{"single/narrow", "variables: { a: { from: 1, to: 10 } }\nwhere: [a = 7]"},
		{"single/wide", "variables: { a: { from: 1, to: 100000 } }\nwhere: [a = 7]"},
	} {
		b.Run(template.name, func(b *testing.B) {
			source, err := loadTemplate(head + template.keys)
			if err != nil {
				b.Fatal(err)
			}
			var seed uint64
			for b.Loop() {
				seed += 7919
				variant.Choose(&source.Questions[0], seed, 0)
			}
		})
	}
}
