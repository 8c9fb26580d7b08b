package latex

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// tokens is what is left to read of a formula. Each is a command, such as \frac or \{, or one character.
type tokens []string

func tokensOf(formula string) tokens {
	var all tokens
	for formula != "" {
		_, size := utf8.DecodeRuneInString(formula)
		if formula[0] == '\\' {
			_, next := utf8.DecodeRuneInString(formula[1:])
			size += next
			for size < len(formula) && isLetter(formula[1]) && isLetter(formula[size]) {
				size++
			}
		}
		all = append(all, formula[:size])
		formula = formula[size:]
	}
	return all
}

// next returns "" at the end.
func (ts *tokens) next() string {
	if len(*ts) == 0 {
		return ""
	}
	token := (*ts)[0]
	*ts = (*ts)[1:]
	return token
}

// take moves past any spaces, and then past a token if it comes next.
func (ts *tokens) take(token string) bool {
	for len(*ts) > 0 && isSpace((*ts)[0][0]) {
		ts.next()
	}
	if len(*ts) == 0 || (*ts)[0] != token {
		return false
	}
	ts.next()
	return true
}

// name reads the {matrix} of \begin{matrix}.
func (ts *tokens) name() string {
	if !ts.take("{") {
		return ""
	}
	var name strings.Builder
	for token := ts.next(); token != "}" && token != ""; token = ts.next() {
		name.WriteString(token)
	}
	return name.String()
}

// Normal returns a text in which formulas that are typeset alike are written alike: they have the same
// delimiters, no spaces that do not show, and no braces around a lone letter or digit.
func Normal(markdown string) string {
	return rewrite(markdown, func(formula string) string {
		all := tokensOf(formula)
		// Spaces show in \text and its kin.
		hasText := strings.Contains(formula, `\text`) || strings.Contains(formula, "box")
		if !hasText {
			all = slices.DeleteFunc(all, func(token string) bool { return isSpace(token[0]) })
		}
		var kept []string
		for i := 0; i < len(all); i++ {
			if all[i] == "{" && i+2 < len(all) && all[i+2] == "}" && (isLetter(all[i+1][0]) || isDigit(all[i+1][0])) {
				kept = append(kept, all[i+1])
				i += 2
			} else {
				kept = append(kept, all[i])
			}
		}
		return `\(` + strings.Join(kept, "·") + `\)`
	})
}

// rewrite replaces each formula of a text, delimiters included, by what a function makes of its inside.
func rewrite(markdown string, replace func(formula string) string) string {
	if !strings.ContainsAny(markdown, `$\`) {
		return markdown
	}
	var out strings.Builder
	for span := range Split(markdown) {
		if span.Kind == Formula {
			out.WriteString(replace(span.Inside()))
		} else {
			out.WriteString(span.Text)
		}
	}
	return out.String()
}
