package oatutor

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"stepwell/domain/answer"
	"stepwell/domain/course"
)

// answerable is a step or a scaffold as something that can be marked.
type answerable struct {
	course.Item
	// shown is its key as Markdown, for a worked example.
	shown string
}

func newItem(kind course.QuestionType, prompt string) course.Item {
	return course.Item{Type: kind, Content: &course.Content{Prompt: course.Plain(prompt)}}
}

// answering chooses how a step or a scaffold is answered.
func (s scope) answering(how asking, written []scalar, w wording, prompt string) (a answerable, err error) {
	keys := s.fillAll(written)
	switch {
	case prompt == "":
		return a, errors.New("it asks nothing")
	case how.ProblemType == "MultiAnswer":
		a, err = s.labelledParts(how.Several.Parts, prompt)
	case len(keys) == 0:
		return a, errors.New("it has no key")
	case slices.ContainsFunc(keys, variable.MatchString):
		return a, errors.New("its key has a variable with no value")
	case how.ProblemType == "MultipleChoice":
		a, err = s.choice(s.fillAll(how.Choices), keys, prompt, how.AnswerType == "MultipleSelect")
	case how.ProblemType == "sa":
		a = answerable{Item: newItem(course.Open, prompt), shown: inline(keys[0])}
		a.Key.Reference = course.Plain(a.shown)
	case !slices.Contains([]string{"", "TextBox", "GridInput", "MatrixInput"}, how.ProblemType):
		return a, fmt.Errorf("its type %q is not known", how.ProblemType)
	default:
		a, err = typed(keys, how, w, prompt)
	}
	if err != nil {
		return a, err
	}
	return a, check(a.Item)
}

var (
	// placed matches an option whose meaning or habit gives it a place in the list.
	placed = regexp.MustCompile(`(?i)\b(above|below|both|neither|none of|all of)\b|^(yes|no|true|false)$`)
	letter = regexp.MustCompile(`^\(?[A-Ha-h][.)]?$|^\(?[A-Ha-h][.)] `)
)

// choice makes a question of options, of which the keys are the right ones.
func (s scope) choice(choices, keys []string, prompt string, several bool) (answerable, error) {
	a := answerable{Item: newItem(course.Choice, prompt)}
	if several {
		a.Type = course.Multi
	}
	choices = partMistyped(choices, keys[0])
	if !slices.ContainsFunc(choices, func(choice string) bool { return !letter.MatchString(choice) }) {
		slices.Sort(choices)
		a.KeepOrder = true
	}
	for _, choice := range choices {
		option, err := s.option(choice)
		if err != nil {
			return a, err
		}
		if a.Option(option.ID) == nil {
			a.Options = append(a.Options, option)
		}
		a.KeepOrder = a.KeepOrder || placed.MatchString(choice)
	}
	var shown []string
	for _, key := range keys {
		right, _ := s.option(key) // If it fails, so has its option, or it has none.
		option := a.Option(right.ID)
		switch {
		case option == nil:
			return a, fmt.Errorf("its key %q is not among its options", key)
		case several || len(a.Key.Options) == 0:
			a.Key.Options = append(a.Key.Options, option.ID)
			shown = append(shown, option.Text.In())
		case option.ID != a.Key.Options[0]:
			option.Weight = new(1.0)
		}
	}
	a.shown = strings.Join(shown, "; ")
	return a, nil
}

// option names an option after its looks, so that one that is listed twice is one, and no id betrays the key.
func (s scope) option(choice string) (course.Option, error) {
	text, err := s.markdown(choice, paragraph)
	digest := sha256.Sum256([]byte(answer.Appearance(text)))
	return course.Option{ID: fmt.Sprintf("%x", digest[:3]), Text: course.Plain(text)}, err
}

// partMistyped parts options that were typed with an I for the bar between them, and so became one that holds the key.
func partMistyped(choices []string, key string) []string {
	bare := strings.NewReplacer(formulaMark, "", " ", "").Replace
	isKey := func(option string) bool { return bare(option) == bare(key) }
	var parted []string
	for _, choice := range choices {
		options := strings.Split(choice, "I")
		if len(options) < 3 || !hasData(key) || !slices.ContainsFunc(options, isKey) {
			parted = append(parted, choice)
			continue
		}
		inFormula := false
		for _, option := range options {
			if inFormula {
				option = formulaMark + option
			}
			inFormula = strings.Count(option, formulaMark)%2 == 1
			if inFormula {
				option += formulaMark
			}
			if isKey(option) {
				option = key
			}
			parted = append(parted, option)
		}
	}
	return parted
}

// labelledParts makes a question of several answers that each have a label, such as a number and its unit.
func (s scope) labelledParts(labelled []labelledKey, prompt string) (answerable, error) {
	a := answerable{Item: newItem(course.Parts, prompt)}
	var shown []string
	for i, part := range labelled {
		label := cmp.Or(paragraph(s.fill(part.Label)), fmt.Sprint("Part ", i+1))
		keys := s.fillAll(part.Keys)
		if len(keys) == 0 {
			return a, fmt.Errorf("its part %d has no key", i+1)
		}
		entry, err := typed(keys, asking{AnswerType: part.AnswerType}, wording{}, label)
		if err != nil {
			return a, err
		}
		a.Parts = append(a.Parts, course.Part{ID: fmt.Sprint("part", i+1), Type: entry.Type, Content: *entry.Content})
		shown = append(shown, label+": "+entry.shown)
	}
	a.shown = strings.Join(shown, "; ")
	return a, nil
}
