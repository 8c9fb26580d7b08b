package formula

import (
	"errors"
	"fmt"
	"strings"

	"stepwell/domain/latex"
	"stepwell/domain/pattern"
)

// Text is words with formulas between {{ and }}.
type Text struct {
	words    []string // what stands before each formula, and then after the last
	Formulas []*Formula
	places   []place // for each formula
}

// place is how a value must be written where its formula stands.
type place struct {
	brackets
	inLaTeX bool
	// isArgument is set where LaTeX would take only the first character, as after ^ or \frac.
	isArgument bool
}

const commandsWithArguments = `[a-z]*frac|[a-z]*binom|sqrt|math[a-z]+|text[a-z]*|[a-z]+line|boxed|bar|vec|hat`

var (
	// placeholder takes the innermost braces, so that \frac{{{a}}}{2} keeps its own. Braces that hold
	// others or a command, as those of \frac{{x}^2}{3} do, are LaTeX's.
	placeholder = pattern.Lazy(`\{\{[^{}\\]*\}\}`)
	// takesArgument matches the end of some LaTeX that may want an argument next. It also matches the empty stretch between two values.
	takesArgument = pattern.Lazy(`(?:^|[\^_}\]]|\\(?:` + commandsWithArguments + `)) *$`)
)

// HasPlaceholder reports whether a template would fill something in in a text.
func HasPlaceholder(text string) bool { return placeholder().MatchString(text) }

// ParseText reads a text over the named variables.
func ParseText(text string, names []string) (Text, error) {
	if !strings.Contains(text, "{{") {
		return Text{words: []string{text}}, nil
	}
	// Whether dollars are money or LaTeX depends on the digits beside them, so the text is judged as if it were filled in.
	filled := placeholder().ReplaceAllStringFunc(text, func(written string) string { return strings.Repeat("0", len(written)) })
	var t Text
	wordsStart := 0
	for span := range latex.Split(filled) {
		inLaTeX := span.Kind == latex.Formula
		if !inLaTeX && strings.Contains(span.Text, "{{") {
			return Text{}, errors.New("a {{ has no }} after its formula")
		}
		for _, at := range placeholder().FindAllStringIndex(text[span.Start:][:len(span.Text)], -1) {
			start, end := span.Start+at[0], span.Start+at[1]
			f, err := parsePlaceholder(text[start:end], names, inLaTeX)
			if err != nil {
				return Text{}, err
			}
			before := text[wordsStart:start]
			t.words = append(t.words, before)
			t.Formulas = append(t.Formulas, f)
			t.places = append(t.places, place{inLaTeX: inLaTeX, isArgument: inLaTeX && takesArgument().MatchString(before)})
			wordsStart = end
		}
	}
	t.words = append(t.words, text[wordsStart:])
	for i := range t.places {
		t.places[i].brackets = bracketsBetween(t.words[i], t.words[i+1], i == len(t.places)-1)
	}
	return t, nil
}

func parsePlaceholder(written string, names []string, inLaTeX bool) (*Formula, error) {
	f, err := Parse(strings.Trim(written, "{}"), names)
	if err != nil && inLaTeX {
		return nil, fmt.Errorf("%w; if the braces are LaTeX's, write { { with a space", err)
	}
	return f, err
}

// fit returns a value as it must stand in its place.
func (p place) fit(value string) string {
	value = p.around(value)
	if p.inLaTeX {
		// LaTeX would put a space after a bare comma.
		value = strings.ReplaceAll(value, ",", "{,}")
	}
	if p.isArgument {
		return "{" + value + "}"
	}
	return value
}

// Fill puts the value of each formula in its place, as write spells it, and in brackets where it would be misread.
func (t Text) Fill(values []Number, write func(Number) string) (string, error) {
	var filled strings.Builder
	for i, f := range t.Formulas {
		n, err := f.Value(values)
		if err != nil {
			return "", err
		}
		filled.WriteString(t.words[i])
		filled.WriteString(t.places[i].fit(write(n)))
	}
	filled.WriteString(t.words[len(t.Formulas)])
	return filled.String(), nil
}

// Size says about how many operations a Fill takes.
func (t Text) Size() int {
	const bytesPerOperation = 16
	size := 0
	for _, words := range t.words {
		size += 1 + len(words)/bytesPerOperation
	}
	for _, f := range t.Formulas {
		size += f.Size()
	}
	return size
}
