package formula_test

import (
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
		"10^18": "1000000000000000000", "10^12 + 1 > 10^12": "1", "1 / -4": "-0.25",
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
		"10^18 + 1": "18 digits", "1 / 10^18 / 2": "18 digits",
	} {
		if _, err := value(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20s: got %v, want %s", text, err, want)
		}
	}
}

// TestArithmeticIsExactWithinItsBounds draws terms on both sides of where the short cut for small numbers ends.
func TestArithmeticIsExactWithinItsBounds(t *testing.T) {
	operations := map[string]func(z, x, y *big.Rat) *big.Rat{
		"+": (*big.Rat).Add,
		"-": (*big.Rat).Sub,
		"*": (*big.Rat).Mul,
		"/": (*big.Rat).Quo,
	}
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	term := rapid.OneOf(rapid.Int64Range(1, 100), rapid.Int64Range(699_999_990, 700_000_010), rapid.Int64Range(1, 1e18))
	fraction := rapid.Custom(func(t *rapid.T) *big.Rat {
		sign := rapid.SampledFrom([]int64{-1, 1}).Draw(t, "sign")
		return big.NewRat(sign*term.Draw(t, "numerator"), term.Draw(t, "denominator"))
	})
	limit := big.NewInt(1e18)
	rapid.Check(t, func(t *rapid.T) {
		a, b := fraction.Draw(t, "a"), fraction.Draw(t, "b")
		for _, sign := range []string{"+", "-", "*", "/"} {
			text := fmt.Sprintf("(%s) %s (%s)", a, sign, b)
			want := operations[sign](new(big.Rat), a, b)
			got, err := value(text)
			if want.Num().CmpAbs(limit) > 0 || want.Denom().Cmp(limit) > 0 {
				if err == nil {
					t.Fatalf("%s = %s, which is past the bounds", text, got)
				}
				continue
			}
			if exact, _ := new(big.Rat).SetString(got); err != nil || exact.Cmp(want) != 0 {
				t.Fatalf("%s = %s, %v; want %s", text, got, err, want)
			}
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
