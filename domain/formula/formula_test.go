package formula_test

import (
	"errors"
	"flag"
	"fmt"
	"math/big"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"stepwell/domain/formula"
)

var (
	names  = []string{"a", "бок"}
	values = []formula.Number{formula.Whole(7), formula.Whole(2)}
)

func value(text string) (string, error) {
	f, err := formula.Parse(text, names)
	if err != nil {
		return "", err
	}
	n, err := f.Value(values)
	if err != nil {
		return "", err
	}
	return n.String(), nil
}

func TestValues(t *testing.T) {
	for text, want := range map[string]string{
		"1 + 2 * 3": "7", "(1 + 2) × 3": "9", "10 - 4 - 3": "3", "a / бок": "3.5", "1/3": "1/3", "0.1 + 0.2": "0.3", ".5": "0.5",
		"-2^2": "-4", "2^3^2": "512", "2^-2": "0.25", "a − -1": "8", "-7 % 3": "2", "abs(бок - a)": "5", "gcd(12, 18)": "6",
		"round(2.5)": "3", "round(-2.5)": "-3", "round(2/3, 2)": "0.67", "round(1250, -2)": "1300", "min(a, 3) + max(a, 3)": "10",
		"a > бок": "1", "a <= бок": "0", "1/2 = 0.5": "1", "a != 7": "0", "1/3 < 0.34": "1",
	} {
		if got, err := value(text); got != want || err != nil {
			t.Errorf("%s = %s, %v; want %s", text, got, err, want)
		}
	}
}

func TestErrorsNameTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"": "missing at the end", "1 +": "missing at the end", "(1": `")" is missing`, "2a": `an operator is missing before "a"`,
		"1,5": "an operator is missing", "1.2.3": "is not a number", "бoк": `did you mean "бок"`, "a(2)": "a product needs its *",
		"min(1)": "a second number", "1 < a < 9": "cannot be chained", strings.Repeat("(", 400): "at most 300 bytes",
		"1/(a-7)": "divides by zero", "a % 0": "divides by zero", "0^-1": "divides by zero", "10^19": "18 digits", "2^0.5": "whole number",
	} {
		if _, err := value(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20s: got %v, want %s", text, err, want)
		}
	}
}

func TestArithmeticAgreesWithBigNumbersOrRefuses(t *testing.T) {
	operations := map[string]func(z, x, y *big.Rat) *big.Rat{
		"+": (*big.Rat).Add,
		"-": (*big.Rat).Sub,
		"*": (*big.Rat).Mul,
		"/": (*big.Rat).Quo,
	}
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, func(t *rapid.T) {
		text, want := "1", big.NewRat(1, 1)
		for range rapid.IntRange(1, 6).Draw(t, "steps") {
			sign, n := rapid.SampledFrom([]string{"+", "-", "*", "/"}).Draw(t, "sign"), rapid.Int64Range(1, 1e12).Draw(t, "n")
			text, want = fmt.Sprintf("(%s%s%d)", text, sign, n), operations[sign](want, want, big.NewRat(n, 1))
		}
		got, err := value(text)
		if exact, _ := new(big.Rat).SetString(got); !errors.Is(err, formula.ErrTooLarge) && (err != nil || exact.Cmp(want) != 0) {
			t.Fatalf("%s = %s, %v; want %s", text, got, err, want)
		}
	})
}

func TestTextsKeepTheirOwnBraces(t *testing.T) {
	text, err := formula.ParseText(`\frac{{{a}}}{{{ бок }}} in p { x }`, names)
	if got, _ := text.Fill(values, formula.Number.String); got != `\frac{7}{2} in p { x }` || err != nil {
		t.Errorf("got %s, %v", got, err)
	}
}

// FuzzText checks that whatever a formula comes to is written so that it reads back the same.
func FuzzText(f *testing.F) {
	for _, seed := range []string{"{{a + 1}} of {{ round(бок/3, 2) }}", "{{-a^2 % gcd(4, 6)}}", "{{{a}}}", "{{1/0}}", "{{"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, words string) {
		text, err := formula.ParseText(words, names)
		if err != nil {
			return
		}
		_, _ = text.Fill(values, func(n formula.Number) string {
			if again, err := value(n.String()); err == nil && again != n.String() {
				t.Errorf("%s reads back as %s", n, again)
			}
			return n.String()
		})
	})
}
