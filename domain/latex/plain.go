package latex

import (
	"strings"

	"stepwell/domain/pattern"
)

// depthMax bounds how deep Typed follows a formula. Below it, commands are only named.
const depthMax = 30

// typedAs holds the commands that are not typed as their names. Those that only set a style or a size are left out altogether.
var typedAs = map[string]string{
	`\cdot`: "*", `\times`: "*", `\ast`: "*", `\div`: "÷", `\pm`: "±", `\approx`: "≈", `\infty`: "∞", `\circ`: "°", `\degree`: "°",
	`\le`: "<=", `\leq`: "<=", `\ge`: ">=", `\geq`: ">=", `\lt`: "<", `\gt`: ">", `\ne`: "!=", `\neq`: "!=",
	`\alpha`: "α", `\beta`: "β", `\gamma`: "γ", `\delta`: "δ", `\theta`: "θ", `\lambda`: "λ", `\mu`: "μ", `\pi`: "π",
	`\sigma`: "σ", `\phi`: "φ", `\omega`: "ω", `\Delta`: "Δ", `\Omega`: "Ω", `\euro`: "€",
	`\\`: " ", `\;`: " ", `\:`: " ", `\quad`: " ", `\qquad`: " ", "~": " ", "&": " ",
	// A thin space groups the digits of one number.
	`\,`: "", `\!`: "",
	`\left`: "", `\right`: "", `\big`: "", `\Big`: "", `\displaystyle`: "", `\boxed`: "", `\operatorname`: "", `\rm`: "", `\bf`: "",
	`\mathrm`: "", `\mathbf`: "", `\mathit`: "", `\mathsf`: "", `\mathtt`: "", `\boldsymbol`: "",
	`\text`: "", `\textrm`: "", `\textbf`: "", `\textit`: "", `\texttt`: "", `\mbox`: "",
}

// needsNoBrackets matches what can stand bare above or below a fraction's bar, or as an exponent.
var needsNoBrackets = pattern.Lazy(`^-?(?:[\d.,]+|\pL)$`)

// Plain returns a text with each formula as a person would type it, so that $\frac{3}{4}$ is 3/4.
func Plain(markdown string) string { return rewrite(markdown, Typed) }

// Typed is Plain for one formula that has no delimiters.
func Typed(formula string) string {
	rest := tokensOf(formula)
	var typed strings.Builder
	for len(rest) > 0 {
		typed.WriteString(rest.group(0))
	}
	return strings.TrimSpace(typed.String())
}

// group reads up to and past the next closing brace.
func (ts *tokens) group(depth int) string {
	var typed strings.Builder
	for token := ts.next(); token != "}" && token != ""; token = ts.next() {
		isMixedNumber := isFraction(token) && typed.Len() > 0 && isDigit(typed.String()[typed.Len()-1])
		if isMixedNumber {
			typed.WriteString(" ")
		}
		typed.WriteString(ts.typed(token, depth+1))
	}
	return typed.String()
}

// typed reads the arguments of a token.
func (ts *tokens) typed(token string, depth int) string {
	if plain, known := typedAs[token]; known {
		return plain
	}
	switch {
	case depth > depthMax:
	case token == "{":
		return ts.group(depth)
	case isFraction(token):
		above := ts.argument(depth)
		below := ts.argument(depth)
		return bracketed(above) + "/" + bracketed(below)
	case token == `\sqrt` && !ts.take("["):
		return "sqrt(" + ts.argument(depth) + ")"
	case token == `\sqrt`:
		return "sqrt["
	case token == "^":
		exponent := ts.argument(depth)
		if exponent == "°" {
			return exponent
		}
		return "^" + bracketed(exponent)
	case token == `\begin`, token == `\end`:
		ts.name()
		return " "
	}
	if len(token) > 2 && token[0] == '\\' {
		return " " + token[1:] + " "
	}
	return strings.TrimPrefix(token, `\`)
}

func (ts *tokens) argument(depth int) string {
	if ts.take("{") {
		return strings.TrimSpace(ts.group(depth))
	}
	return ts.typed(ts.next(), depth+1)
}

func isFraction(token string) bool {
	return token == `\frac` || token == `\dfrac` || token == `\tfrac` || token == `\cfrac`
}

func bracketed(typed string) string {
	if needsNoBrackets().MatchString(typed) {
		return typed
	}
	return "(" + typed + ")"
}
