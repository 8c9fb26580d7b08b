package formula_test

import (
	"testing"

	"stepwell/domain/formula"
)

func TestAValueGetsBracketsWhereItWouldBeMisread(t *testing.T) {
	t.Parallel()
	for written, want := range map[string]string{
		"{{a}}² + {{a}}":          "(-3)² + -3",
		"{{a}}³, {{a}}ⁿ, {{a}}⁻¹": "(-3)³, (-3)ⁿ, (-3)⁻¹",
		"{{a}} ^ {{b}}":           "(-3) ^ 2",
		"${{{a}}}^{2}$":           "${(-3)}^{2}$",
		"{{a}}<sup>2</sup>":       "(-3)<sup>2</sup>",
		"{{a}}**2, {{a}}**{{b}}":  "(-3)**2, (-3)**2",
		"**{{a}}**²":              "**(-3)**²",
		"{{a}} squared":           "(-3) squared",
		"5-{{a}}, -{{a}}":         "5-(-3), -(-3)",
		"(x + 1){{a}}":            "(x + 1)(-3)",
		"{{b / a}}²":              "(-2/3)²",
		"6 ÷ {{b / 3}}":           "6 ÷ (2/3)",
		"8^{{b / 3}}":             "8^(2/3)",

		`$x^{{6 * b}} + \frac{{a}}{{b}}$`:    `$x^{12} + \frac{-3}{2}$`,
		`$\frac{{{a}}}{2} + \sqrt{{8 * b}}$`: `$\frac{-3}{2} + \sqrt{16}$`,
		`$\frac{{x}^2}{{b}} - {{10}^{{b}}}$`: `$\frac{{x}^2}{2} - {{10}^{2}}$`,
		`${{b}}^{{b}}$, x^{{b}}`:             `$2^{2}$, x^2`,

		"{{b}}², {{b / 4}}²":          "2², 0.5²",
		"({{a}})², -{{b}}²":           "(-3)², -2²",
		"**{{a}}** and **{{a}}**":     "**-3** and **-3**",
		"**It is {{a}}**":             "**It is -3**",
		`{{a}}^\circ, {{a}}^{\circ}`:  `-3^\circ, -3^{\circ}`,
		"{{a}} m², 10^{{a}}, 1e{{a}}": "-3 m², 10^-3, 1e-3",
		"5 - {{a}} + {{b / 3}}":       "5 - -3 + 2/3",
	} {
		text, err := formula.ParseText(written, []string{"a", "b"})
		if err != nil {
			t.Fatal(err)
		}
		got, err := text.Fill([]formula.Number{formula.Whole(-3), formula.Whole(2)}, formula.Number.String)
		if err != nil || got != want {
			t.Errorf("%s reads %s, %v; want %s", written, got, err, want)
		}
	}
}

func TestADecimalCommaIsSetTightOnlyInLaTeX(t *testing.T) {
	t.Parallel()
	text, err := formula.ParseText("${{a}}/${{a}} or $x = {{a}}$", []string{"a"})
	if err != nil {
		t.Fatal(err)
	}
	got, _ := text.Fill([]formula.Number{formula.Whole(0)}, func(formula.Number) string { return "1,5" })
	if want := "$1,5/$1,5 or $x = 1{,}5$"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
