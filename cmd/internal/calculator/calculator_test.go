package calculator

import (
	"math"
	"strings"
	"testing"
)

var values = map[string]float64{"a": -3, "long name": 8}

var names = []string{"a", "long name"}

func TestValues(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]float64{
		"1 + 2*3 - 4/8":            6.5,
		"{a}**2 - -2**2":           13,
		"2**3**2":                  512,
		"log({long name}, 2)":      3,
		"log(exp(2)) + 1e2":        102,
		"round(1.005, 2)":          1.01,
		"round(-2.5)":              -3,
		"-7.9 % 3":                 -1,
		"max(1, {a}, 4)":           4,
		"sin(deg2rad(30)) * PI()":  math.Pi / 2,
		"{a} < 0 && 1 ? 10 : 20":   10,
		"decbin(10) + bindec(101)": 1015,
	} {
		f, err := Parse(text, names)
		if err != nil {
			t.Errorf("%s: %v", text, err)
		} else if got := f(values); !(math.Abs(got-want) < 1e-9) {
			t.Errorf("%s is %v, want %v", text, got, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"{b}":                           "has no values",
		"2{a}":                          "an operator is missing",
		"2^3":                           "write pow",
		"pow(2)":                        "cannot take 1",
		"rand()":                        "no function",
		"(1":                            `")" is missing at the end`,
		strings.Repeat("(", bytesMax+1): "at most",
	} {
		if _, err := Parse(text, names); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20s gave %v, want %s", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("round(pow({a}, 2) / -3 ** 2, 1) > 0 ? max(1, 2) : decbin(5) % 2")
	f.Fuzz(func(t *testing.T, text string) {
		formula, err := Parse(text, names)
		if err != nil {
			return
		}
		bracketed, err := Parse("("+text+")", names)
		if err != nil && len(text) < bytesMax-1 {
			t.Fatalf("in brackets: %v", err)
		}
		if got := formula(values); err == nil && !math.IsNaN(got) && got != bracketed(values) {
			t.Errorf("it is %v, and %v in brackets", got, bracketed(values))
		}
	})
}
