package domaintest

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// line is one command of a story: a verb, then words and name=value options in any order.
// A command takes the parts that it understands, so whatever is left over is a mistake in the story.
type line struct {
	verb     string
	words    []string
	options  []option
	tail     string // all that follows the verb, as it was written
	mistakes []error
}

type option struct {
	name  string
	value string
}

var (
	// partPattern matches up to the next space that is outside double quotes.
	partPattern   = regexp.MustCompile(`(?:[^\s"]|"[^"]*")+`)
	optionPattern = regexp.MustCompile(`^([\w-]+)=(.*)$`)
)

func parseLine(text string) *line {
	verb, tail, _ := strings.Cut(text, " ")
	l := &line{verb: verb, tail: tail}
	for _, part := range partPattern.FindAllString(tail, -1) {
		if match := optionPattern.FindStringSubmatch(part); match != nil {
			l.options = append(l.options, option{name: match[1], value: strings.Trim(match[2], `"`)})
		} else {
			l.words = append(l.words, strings.Trim(part, `"`))
		}
	}
	return l
}

// word takes the next word, or returns "" if there is none.
func (l *line) word() string {
	if len(l.words) == 0 {
		return ""
	}
	first := l.words[0]
	l.words = l.words[1:]
	return first
}

// allWords takes every word that is left.
func (l *line) allWords() []string {
	words := l.words
	l.words = nil
	return words
}

// flag takes a given word wherever it stands, and reports whether it was there.
func (l *line) flag(word string) bool {
	i := slices.Index(l.words, word)
	if i < 0 {
		return false
	}
	l.words = slices.Delete(l.words, i, i+1)
	return true
}

// option takes an option's value, or returns "" if it is not given.
func (l *line) option(name string) string {
	i := slices.IndexFunc(l.options, func(o option) bool { return o.name == name })
	if i < 0 {
		return ""
	}
	value := l.options[i].value
	l.options = slices.Delete(l.options, i, i+1)
	return value
}

// allOptions takes every option that is left.
func (l *line) allOptions() []option {
	options := l.options
	l.options = nil
	return options
}

// number takes an option that is a number, or returns the fallback if it is not given.
func (l *line) number(name string, fallback float64) float64 {
	value := l.option(name)
	if value == "" {
		return fallback
	}
	return l.parseNumber(value)
}

func (l *line) parseNumber(text string) float64 {
	number, err := strconv.ParseFloat(text, 64)
	if err != nil {
		l.mistakes = append(l.mistakes, fmt.Errorf("%q is not a number", text))
	}
	return number
}

// textAfter takes the whole line, and returns what follows its first few words as it was written.
func (l *line) textAfter(words int) string {
	l.words = nil
	l.options = nil
	text := l.tail
	for range words {
		_, text, _ = strings.Cut(strings.TrimSpace(text), " ")
	}
	return text
}

// check returns the mistakes in a line that its command has finished with.
func (l *line) check() error {
	mistakes := l.mistakes
	for _, word := range l.words {
		mistakes = append(mistakes, fmt.Errorf("%s has no use for %q", l.verb, word))
	}
	for _, o := range l.options {
		mistakes = append(mistakes, fmt.Errorf("%s has no option %q", l.verb, o.name))
	}
	return errors.Join(mistakes...)
}

// splitList reads a list that is written a,b,c.
func splitList(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == ',' })
}
