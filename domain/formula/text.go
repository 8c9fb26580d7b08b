package formula

import (
	"errors"
	"strings"
)

// Text is words with formulas between {{ and }}.
type Text struct {
	words    []string // what stands before each formula, and then after the last
	Formulas []*Formula
	brackets []brackets // for each formula
}

// ParseText reads a text over the named variables.
func ParseText(text string, names []string) (Text, error) {
	var t Text
	for {
		start := strings.Index(text, "{{")
		if start < 0 {
			t.words = append(t.words, text)
			for i := range t.Formulas {
				t.brackets = append(t.brackets, bracketsBetween(t.words[i], t.words[i+1], i == len(t.Formulas)-1))
			}
			return t, nil
		}
		// The innermost braces open the formula, so that \frac{{{a}}}{2} keeps its own.
		for strings.HasPrefix(text[start+1:], "{{") {
			start++
		}
		inside, rest, closed := strings.Cut(text[start+len("{{"):], "}}")
		if !closed {
			return Text{}, errors.New("a {{ has no }}")
		}
		f, err := Parse(inside, names)
		if err != nil {
			return Text{}, err
		}
		t.words = append(t.words, text[:start])
		t.Formulas = append(t.Formulas, f)
		text = rest
	}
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
		filled.WriteString(t.brackets[i].around(write(n)))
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
