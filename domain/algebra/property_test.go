package algebra

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func verdictOf(t *rapid.T, key string, form Form, typed string) Verdict {
	read, err := ReadKey(key)
	if err != nil {
		t.Fatalf("%s: %v", key, err)
	}
	q := Question{Key: read, Form: form}
	answer, err := q.Read(typed, Notation{})
	if err != nil {
		t.Fatalf("%s: %v", typed, err)
	}
	return q.Mark(answer)
}

// drawValue writes an expression that has a value of moderate size wherever its variables are positive.
func drawValue(t *rapid.T, depth int) string {
	if depth == 0 {
		return rapid.SampledFrom([]string{"x", "y", "θ", "a_1", "2", "7", "0.25", "1 1/2", "pi", "e"}).Draw(t, "leaf")
	}
	shape := rapid.SampledFrom([]string{
		"A+B", "(A)(B)", "(A)/(B)", "(A)^2", "(A)^-3", "sqrt(A)", "root(3,A)", "ln(1+A)", "2+sin(A)", "|-(A)-(B)|", "atan(A)",
	}).Draw(t, "shape")
	return strings.NewReplacer("A", drawValue(t, depth-1), "B", drawValue(t, rapid.IntRange(0, depth-1).Draw(t, "depth"))).Replace(shape)
}

func TestAValueIsItselfHoweverItIsWrittenAndNoOther(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		key := drawValue(t, 2)
		read, _ := ReadKey(key)
		for _, same := range []string{read.Plain(), read.LaTeX(Notation{}), "3(" + key + ")/7+(" + key + ")4/7"} {
			if verdictOf(t, key, "", same) != Right {
				t.Fatalf("%s is not taken for %s", same, key)
			}
		}
		for _, other := range []string{"1.000001(" + key + ")", key + "+10^-12"} {
			if verdictOf(t, key, "", other) != Wrong {
				t.Fatalf("%s is taken for %s", other, key)
			}
		}
	})
}

func TestOnlyTheWholeFactoringIsFactored(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		number := rapid.IntRange(2, 30)
		k, a, b := number.Draw(t, "k"), number.Draw(t, "a"), number.Draw(t, "b")
		key := fmt.Sprintf("%d(x+%d)(x+%d)", k, a, b)
		for typed, want := range map[string]Verdict{
			fmt.Sprintf("(%d+x)(x+%d)*%d", b, a, k):        Right,
			fmt.Sprintf("(%dx+%d)(x+%d)", k, k*a, b):       OutOfForm,
			fmt.Sprintf("%d(x^2+%dx+%d)", k, a+b, a*b):     OutOfForm,
			fmt.Sprintf("%dx^2+%dx+%d", k, k*(a+b), k*a*b): OutOfForm,
			fmt.Sprintf("%d(x+%d)(x+%d)", k, a+1, b):       Wrong,
		} {
			if got := verdictOf(t, key, Factored, typed); got != want {
				t.Fatalf("%s for %s: verdict %d, want %d", typed, key, got, want)
			}
		}
	})
}

func TestAnInequalityTurnsOnlyForANegativeMultiple(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, k := rapid.IntRange(2, 99).Draw(t, "a"), rapid.IntRange(-99, 99).Draw(t, "k")
		typed := fmt.Sprintf("%dx+(%d)y < %d", k*a, k, k*5)
		if isRight := verdictOf(t, fmt.Sprintf("%dx+y<5", a), "", typed) == Right; isRight != (k > 0) {
			t.Fatalf("%s is right: %t", typed, isRight)
		}
	})
}

// costly holds answers that would take long if the work were not bounded.
var costly = map[string]string{
	"tower":      "9^9^9^9^9^9",
	"factorials": "999!!!!+" + strings.Repeat("999!/999!-", 90) + "x",
	"logarithms": strings.Repeat("0ln(x+2)+", 100) + "x",
	"angles":     strings.Repeat("0atan(x)+", 100) + "x",
	"list":       strings.Repeat("±ln(x+7)^x, ", itemsMax-1) + "x",
	"far apart":  "x+2^9999999-2^9999999+2^-9999999",
	"fractions":  "x" + strings.Repeat("+0(x+y+z)^40/(x+y+1)^40", 40),
	"digits":     "x^0." + strings.Repeat("9", 900),
}

func TestWorkIsBounded(t *testing.T) {
	q := Question{Key: mustReadKey(t, "x")}
	for name, typed := range costly {
		answer, err := q.Read(typed, Notation{})
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		m := newMarking(q, answer)
		m.allMatch(m.means)
		// Steps that are refused are counted too, while the work winds down.
		if m.steps > stepsMax+stepsMax/10 {
			t.Errorf("%s took %d steps", name, m.steps)
		}
	}
}

func BenchmarkMark(b *testing.B) {
	run := func(name, prompt, key, typed string) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				q := Question{Key: mustReadKey(b, key), Form: Simplified, Prompt: prompt}
				answer, _ := q.Read(typed, Notation{})
				q.Mark(answer)
			}
		})
	}
	run("as the key", `Simplify the following expression: $(2x+3)^2$`, `4x^2+12x+9`, `4x^2 + 12x + 9`)
	run("polynomial", `Simplify the following expression: $(2x+3)^2$`, `4x^2+12x+9`, `9+12x+4x^2`)
	run("root", `Simplify $\sqrt{49v^9}$`, `7v^4\sqrt{v}`, `7v^4.5`)
	run("trigonometry", `Differentiate $\sin^2 x$`, `2\sin x\cos x`, `sin 2x`)
	for name, typed := range costly {
		run(name, "", "x", typed)
	}
}

// FuzzMark checks that whatever can be read is right for itself, and can be read again as it is shown.
func FuzzMark(f *testing.F) {
	for _, seed := range []string{
		`\frac{-b\pm\sqrt{b^2-4ac}}{2a}`, `-1<x≤3 or x>5`, `(-∞,2)U[3,4)`, `f^-1(x)=log_2|x|`, `1 1/2%+3!`, `sin²30°`,
		`\begin{bmatrix}1&2\\3&4\end{bmatrix}`, `x={1,2}`, `a_{n+1}'=1,000.5e-3`,
	} {
		f.Add(seed, "(x+1)/2")
	}
	f.Fuzz(func(t *testing.T, written, typed string) {
		key, err := ReadKey(written)
		if err != nil {
			return
		}
		if _, err := ReadKey(key.LaTeX(Notation{})); err != nil && len(written) < depthMax {
			t.Errorf("%s is shown as %s: %v", written, key.LaTeX(Notation{}), err)
		}
		for _, form := range []Form{Simplified, Factored} {
			q := Question{Key: key, Form: form, Prompt: typed}
			if q.Mark(key) != Right {
				t.Errorf("%s is not right for itself", written)
			}
			key.Is(form)
			q.Diagnose(typed, Notation{})
			q.IsStatedIn(typed)
		}
	})
}
