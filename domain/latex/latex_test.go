package latex_test

import (
	"slices"
	"strings"
	"testing"

	"stepwell/domain/latex"
)

func formulasOf(markdown string) []string {
	var found []string
	for span := range latex.Split(markdown) {
		if span.Kind == latex.Formula {
			found = append(found, span.Inside())
		}
	}
	return found
}

func TestFormulasAreFound(t *testing.T) {
	for text, want := range map[string][]string{
		`\(a\), \[b\], $$c$$ and $d$.`:    {"a", "b", "c", "d"},
		`$$a$$$$b$$`:                      {"a", "b"},
		`$5 and $6`:                       nil,
		`5$ and 6$, or $5-$6`:             nil,
		`It costs $5, so $x$ is 5.`:       {"x"},
		`\$x\$ and \\(y`:                  nil,
		`$\$5$`:                           {`\$5`},
		`\[a \\[2pt] b\]`:                 {`a \\[2pt] b`},
		"`$a$` and ``b ` $c$`` and $d$":   {"d"},
		"```sh\necho $$\n\n$a$\n```\n$b$": {"b"},
		"a ` b $c$":                       {"c"},
		"$$\nx\n$$":                       {"\nx\n"},
		"$a\n\nb$":                        nil,
	} {
		if got := formulasOf(text); !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestBrokenFormulasAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		`Find \(x + 1.`:                  `the \( of “\(x + 1.” has no \) in its paragraph`,
		`$$x$$ and $$y`:                  `the $$ of “$$y” has no $$ in its paragraph`,
		`$\frac{1}{2$`:                   `in the formula “$\frac{1}{2$”, a { has no }`,
		`$\begin{cases x\end{cases}$`:    `the name after a \begin has no }`,
		`$x}$`:                           `a } has no {`,
		`$\left(x$`:                      `a \left has no \right`,
		`${\left(x}\right)$`:             `a } comes before the \right of a \left`,
		`$\begin{cases}x$`:               `a \begin{cases} has no \end{cases}`,
		`$\begin{cases}x\end{matrix}$`:   `a \end{matrix} comes before the \end{cases}`,
		`$\left\{x\leftarrow y\right.$`:  "",
		"`\\(` costs $5, and ${HOME} $6": "",
	} {
		err := latex.Check(text)
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func TestFormulasAreTypedPlainly(t *testing.T) {
	for text, want := range map[string]string{
		`So $-\frac{3}{4}$.`:               "So -3/4.",
		`$\dfrac12$`:                       "1/2",
		`$1\frac{1}{2}$`:                   "1 1/2",
		`$\frac{x+1}{2y}$`:                 "(x+1)/(2y)",
		`$1\,250{,}5\,\%$`:                 "1250,5%",
		`$2.5\times{10}^{-3}$`:             "2.5*10^-3",
		`$\left(x+1\right)^{n+1}$`:         "(x+1)^(n+1)",
		`\(\sqrt{x}\le 30^\circ\)`:         "sqrt(x)<= 30°",
		`$5\text{ km}$ for $5`:             "5 km for $5",
		"`$\\frac{1}{2}$` stays as it is.": "`$\\frac{1}{2}$` stays as it is.",
	} {
		if got := latex.Plain(text); got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

func TestOnlyFormulasThatLookAlikeAreNormalisedAlike(t *testing.T) {
	for pair, alike := range map[[2]string]bool{
		{`$x^{2} + 1$`, `\(x^2+1\)`}:     true,
		{`$x^{12}$`, `$x^12$`}:           false,
		{`$\pi r$`, `$\pir$`}:            false,
		{`$\text{a b}$`, `$\text{ab}$`}:  false,
		{`$\frac{1}{23}$`, `$\frac123$`}: false,
	} {
		if got := latex.Normal(pair[0]) == latex.Normal(pair[1]); got != alike {
			t.Errorf("%q: alike = %v", pair, got)
		}
	}
}

func TestACutLeavesNoHalfFormula(t *testing.T) {
	const text = `So $x+1$ is it.`
	for length, want := range map[int]string{2: "So", 4: "So ", 7: "So ", 8: "So $x+1$", len(text): text} {
		if got := latex.Cut(text, length); got != want {
			t.Errorf("%d: got %q, want %q", length, got, want)
		}
	}
}

func FuzzMarkdown(f *testing.F) {
	f.Add("`a` $\\frac{1}{\\sqrt[3]2}$ \\[\\begin{a}\\left(\n\n$$ ~~~")
	f.Fuzz(func(t *testing.T, text string) {
		var joined strings.Builder
		for span := range latex.Split(text) {
			joined.WriteString(span.Text)
		}
		if joined.String() != text {
			t.Fatalf("the spans make %q", joined.String())
		}
		_ = latex.Check(text)
		latex.Plain(text)
		latex.Normal(text)
	})
}

// Each text would cost the square of its length if every opener searched to the end.
func BenchmarkUnclosedOpeners(b *testing.B) {
	text := strings.Repeat(`\( \[ $ `, 12_000)
	for b.Loop() {
		latex.Plain(text)
	}
}
