package bank

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tidwall/gjson"

	"stepwell/domain/course"
	"stepwell/domain/coursefile"
	"stepwell/domain/encode"
)

const (
	// closenessMin is how close a mended prompt stays to what it was. A mended word leaves about 0.9, and a new sentence under 0.4.
	closenessMin = 0.6
	// closenessMinOfStatement is higher because half of all true-or-false questions share their key.
	closenessMinOfStatement = 0.8
	// rivalsMax bounds the questions with one key that are compared, since each is compared with each.
	rivalsMax = 100
)

// Sketch returns just what is needed to know a question again among [Options.Earlier].
func Sketch(q course.Question) course.Question {
	var sketch course.Question
	sketch.ID, sketch.Type, sketch.Prompt = q.ID, q.Type, q.Prompt
	sketch.Answer = writtenAnswer(q)
	for _, option := range q.Options {
		sketch.Options = append(sketch.Options, course.Option{ID: option.ID, Text: option.Text})
	}
	return sketch
}

func writtenAnswer(q course.Question) []byte {
	if raw := gjson.GetBytes(encode.JSON(coursefile.Written(q)), "answer").Raw; raw != "" {
		return []byte(raw)
	}
	return nil
}

// expected returns what a question offers or expects, which rewording leaves alone. It takes a question as a file has it.
func expected(q course.Question) string {
	if len(q.Options) == 0 {
		return fmt.Sprintf("%s %s", q.Type, gjson.GetBytes(q.Answer, "@ugly").Raw)
	}
	// The letters of options change with the prompt, so their texts are compared.
	var texts []string
	for _, option := range q.Options {
		texts = append(texts, option.Text.In())
	}
	slices.Sort(texts)
	return fmt.Sprintf("%s %q", q.Type, texts)
}

// inheritAsMended settles each question whose prompt is close to that of an earlier one with the same key or options.
// The closest pairs go first.
func (b *Bank) inheritAsMended(earlier []course.Question) {
	free := map[string][]course.Question{}
	for _, q := range earlier {
		free[expected(q)] = append(free[expected(q)], q)
	}
	unsettled := map[string][]*entry{}
	for _, e := range b.entries {
		if len(earlier) > 0 && e.question.ID == "" && e.id == "" && !e.isRefused() {
			key := expected(Sketch(e.question))
			unsettled[key] = append(unsettled[key], e)
		}
	}
	for key, heirs := range unsettled {
		if len(heirs) <= rivalsMax && len(free[key]) <= rivalsMax {
			pairUp(heirs, free[key])
		}
	}
}

func pairUp(heirs []*entry, earlier []course.Question) {
	type match struct {
		heir      *entry
		id        string
		closeness float64
	}
	var matches []match
	for _, q := range earlier {
		needed := closenessMin
		if q.Type == course.Boolean {
			needed = closenessMinOfStatement
		}
		before := letterPairs(q.Prompt)
		for _, heir := range heirs {
			if c := closeness(before, letterPairs(heir.question.Prompt)); c >= needed {
				matches = append(matches, match{heir, q.ID, c})
			}
		}
	}
	slices.SortStableFunc(matches, func(a, b match) int { return cmp.Compare(b.closeness, a.closeness) })
	given := map[string]bool{}
	for _, m := range matches {
		if m.heir.question.ID == "" && !given[m.id] {
			given[m.id] = true
			m.heir.question.ID = m.id
			m.heir.isMended = true
		}
	}
}

// letterPairs returns the pairs of neighbouring letters in a text.
func letterPairs(text course.Text) map[[2]rune]bool {
	pairs := map[[2]rune]bool{}
	previous := ' '
	for _, r := range folded(text.In()) {
		pairs[[2]rune{previous, r}] = true
		previous = r
	}
	return pairs
}

// closeness is the share of two texts' pairs of letters that both have.
func closeness(a, b map[[2]rune]bool) float64 {
	shared := 0
	for pair := range a {
		if b[pair] {
			shared++
		}
	}
	return 2 * float64(shared) / float64(max(1, len(a)+len(b)))
}
