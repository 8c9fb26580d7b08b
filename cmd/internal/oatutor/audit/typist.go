package main

import (
	"math/big"
	"regexp"
	"strings"

	"stepwell/domain/chance"
)

// habits are how people type LaTeX on a keyboard. They share no code with the marker, which they are to test.
// Each is applied until it changes nothing, from the innermost braces out.
var habits = []struct {
	latex *regexp.Regexp
	typed string
}{
	{regexp.MustCompile(`\\left|\\right|\\[,;!]`), ""},
	{regexp.MustCompile(`\\begin\{\w?matrix\}`), "[["},
	{regexp.MustCompile(`\\end\{\w?matrix\}`), "]]"},
	{regexp.MustCompile(`\\\\`), "],["},
	{regexp.MustCompile(`&`), ","},
	{regexp.MustCompile(`\\operatorname\{([^{}]*)\}`), "$1"},
	{regexp.MustCompile(`\\frac\{(-?[\d.]+|-?[a-zA-Z])\}\{([\d.]+|[a-zA-Z])\}$`), "$1/$2"},
	{regexp.MustCompile(`\\frac\{(-?[\w.^]+)\}\{([\d.]+|[a-zA-Z])\}([-+=,)])`), "$1/$2$3"},
	{regexp.MustCompile(`\\frac\{([^{}]*)\}\{([^{}]*)\}$`), "($1)/($2)"},
	{regexp.MustCompile(`\\frac\{([^{}]*)\}\{([^{}]*)\}`), "(($1)/($2))"},
	{regexp.MustCompile(`\\sqrt\{([^{}]*)\}`), " sqrt($1)"},
	{regexp.MustCompile(`\\sqrt\[(\w+)\]\{([^{}]*)\}`), " ($2)^(1/$1)"},
	{regexp.MustCompile(`\^\{(-?\d+)\}`), "^$1 "},
	{regexp.MustCompile(`\^\{([^{}]*)\}`), "^($1)"},
	{regexp.MustCompile(`_\{([^{}]*)\}`), "_$1 "},
	{regexp.MustCompile(`(^|[^a-z}\]^_])\{([^{}]*)\}\^`), "$1$2^"},
}

var keyboard = strings.NewReplacer(
	`\times`, "*", `\cdot`, "*", `\pm`, "+-", `\leq`, "<=", `\geq`, ">=", `\neq`, "!=", `\infty`, "inf", `\cup`, "U",
	"**", "^", "−", "-", "{", "(", "}", ")", `\`, "",
)

var (
	besideBracket = regexp.MustCompile(`\) +| +\(`)
	binarySign    = regexp.MustCompile(`([\w)]) *([-+=]) *([\w(])`)
)

// asAPersonTypes spells a key with no LaTeX, with spaces around its signs and after its commas.
func asAPersonTypes(key string) string {
	for before := ""; before != key; {
		before = key
		for _, habit := range habits {
			key = habit.latex.ReplaceAllString(key, habit.typed)
		}
	}
	key = besideBracket.ReplaceAllStringFunc(keyboard.Replace(key), strings.TrimSpace)
	key = binarySign.ReplaceAllString(key, "$1 $2 $3")
	return strings.Join(strings.Fields(listComma.ReplaceAllString(key, ", $1")), " ")
}

var (
	listComma = regexp.MustCompile(`,(\D|\d\d?\b)`)
	number    = regexp.MustCompile(`\d+`)
)

// withOneNumberChanged adds one to a run of digits, which the seed picks.
func withOneNumberChanged(typed, seed string) string {
	places := number.FindAllStringIndex(typed, -1)
	if len(places) == 0 {
		return typed
	}
	place := places[chance.Draw(seed, typed)%uint64(len(places))]
	value, _ := new(big.Int).SetString(typed[place[0]:place[1]], 10)
	changed := value.Add(value, big.NewInt(1)).String()
	zeros := strings.Repeat("0", max(0, place[1]-place[0]-len(changed)))
	return typed[:place[0]] + zeros + changed + typed[place[1]:]
}
