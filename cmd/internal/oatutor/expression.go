package oatutor

import (
	"regexp"
	"strings"

	"stepwell/domain/course"
)

var (
	// vocabulary matches the words that mathematics has a use for.
	vocabulary = regexp.MustCompile(`\\(?:begin|end)\{\w+\}|\\[a-zA-Z]+|(?:arc)?(?:sin|cos|tan|sec|csc|cot)h?` +
		`|sqrt|log|exp|abs|theta|alpha|beta|pi|inf(?:inity|ty)?|, ?DNE`)
	word = regexp.MustCompile(`\pL{4}|\p{Lu}{3}|^(?i:yes|no|all|one|two|six|ten|odd)$`)
	// label matches what is not meant as a product, such as 42a105c or H2O.
	label    = regexp.MustCompile(`[a-zA-Z]\d`)
	operator = regexp.MustCompile(`[-+*/^=<>\\]|^[(\[].*\d.*,`)
	// asksForASet matches a question whose answers have no order, unless asksInOrder gives them one.
	asksForASet = regexp.MustCompile(`(?i)\b(solve|the (two |three )?(numbers|integers|solutions|roots|zeros))\b`)
	asksInOrder = regexp.MustCompile(`(?i)\b(order|ordered|first|smallest|largest|least|greatest|respectively|system)\b`)
	bracketed   = regexp.MustCompile(`[(\[][^()\[\]]*[)\]]`)
)

// isAlgebra reports whether a key is to be marked by its meaning. What a book compares as text often is, too.
func isAlgebra(key typedKey, how asking, w wording) bool {
	bare := vocabulary.ReplaceAllString(key.formula, " ")
	isTypeset := strings.HasPrefix(key.written, formulaMark)
	switch {
	case how.AnswerType == "unit", word.MatchString(bare), label.MatchString(bare) && !isTypeset:
		return false
	case key.isMatrix():
		return true
	case strings.Count(key.formula, "=") > 1 && !isTypeset && !strings.Contains(key.formula, ","):
		// It is several equations with only spaces between them.
		return false
	case key.isList():
		// A list is marked in any order, which is right only if its entries are solutions or say what they are.
		entriesAreNamed := strings.Contains(key.plain, "=") || strings.HasPrefix(key.plain, "(")
		return entriesAreNamed || w.says(asksForASet) && !w.says(asksInOrder)
	default:
		return how.AnswerType != "string" || operator.MatchString(key.formula)
	}
}

func (k typedKey) isMatrix() bool {
	return strings.HasPrefix(k.formula, "[[") || strings.Contains(k.formula, "matrix}")
}

// isList reports whether a key has a comma outside its brackets.
func (k typedKey) isList() bool {
	outside := bracketed.ReplaceAllString(bracketed.ReplaceAllString(k.formula, ""), "")
	return strings.Contains(strings.ReplaceAll(outside, "{,}", ""), ",")
}

// instructions are the words by which a question asks for a form. The first that fits decides.
var instructions = []struct {
	words *regexp.Regexp
	form  course.Form
}{
	{regexp.MustCompile(`(?i)\b(translate|set up|(an|the) equation (of|for|that))\b`), ""},
	{regexp.MustCompile(`(?i)\bfactor(ing|ed|i[sz]e|i[sz]ation)?\b|binomial square`), course.Factored},
	{regexp.MustCompile(`(?i)\b(multipl(y|ying)|expand|distribut\w+|foil|find the product|square)\b`), course.Expanded},
	{regexp.MustCompile(`(?i)\b(simpl\w+|reduce|lowest terms|combin\w+|add(ing)?|subtract(ing)?|divid(e|ing)|multipl(y|ying)` +
		`|evaluat\w+|rationali[sz]\w+|solv(e|ing)|value|find the (sum|difference|product|quotient))\b`), course.Simplified},
}

// terms matches a key that is written as a sum with no brackets.
var terms = regexp.MustCompile(`^[^(]*[\w}] ?[-+][^(]*$`)

// factors matches a key that is written as a product.
var factors = regexp.MustCompile(`^[^()+]*\(.*\)(\^\S+)?$|^\d+(\^\d+)?( ?[*×·] ?\d+(\^\d+)?)+$`)

// formAskedFor returns the form that the nearest instruction asks for, or "" for any. A form that the key
// cannot have is passed over, as when "factor" is a noun or fractions are multiplied.
func formAskedFor(key typedKey, how asking, w wording) course.Form {
	suits := map[course.Form]bool{
		"":                true,
		course.AnyForm:    true,
		course.Factored:   factors.MatchString(key.plain),
		course.Expanded:   terms.MatchString(key.formula),
		course.Simplified: true,
	}
	for _, text := range w.all() {
		prose := proseOf(text)
		for _, instruction := range instructions {
			if suits[instruction.form] && instruction.words.MatchString(prose) {
				return instruction.form
			}
		}
	}
	if how.Validator == "simplified" {
		return course.Simplified
	}
	return ""
}

func expressionItem(key typedKey, form course.Form, w wording, prompt string) course.Item {
	var how string
	switch {
	case key.isMatrix():
		how = "Type the matrix row by row, in this pattern: `[[a, b], [c, d]]`"
	case w.says(saysHowToType):
	case key.isList():
		how = "If there are several answers, put commas between them."
	case strings.Contains(key.formula, `\sqrt[`):
		how = "You can type a fifth root, for example, as `root(5, x)`."
	case strings.Contains(key.formula, `\pm`):
		how = "You can type ± as `+-`."
	}
	item := newItem(course.Expression, paragraphs(prompt, how))
	item.Key.Expression = key.formula
	item.Form = form
	return item
}
