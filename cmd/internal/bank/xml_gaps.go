package bank

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"stepwell/cmd/internal/richtext"
	"stepwell/domain/course"
	"stepwell/domain/fault"
)

// This file reads the types of Moodle XML, other than cloze, that become questions in parts.

// xmlGaps holds what the types with gaps add to a question.
type xmlGaps struct {
	Selections []xmlChoice `xml:"selectoption"`
	Drags      []xmlChoice `xml:"dragbox"`

	// These belong to the Gapfill plug-in.
	Delimiters    string  `xml:"delimitchars"`
	Display       string  `xml:"answerdisplay"`
	CaseSensitive xmlFlag `xml:"casesensitive"`
	NoPatterns    xmlFlag `xml:"disableregex"`
	NoDuplicates  xmlFlag `xml:"noduplicates"`
}

// xmlChoice is a word that may go in any gap of its group.
type xmlChoice struct {
	xmlText
	Group string `xml:"group"`
}

var numberedGap = regexp.MustCompile(`\[\[(\d+)\]\]`)

// readNumberedGaps reads "select missing words" and "drag and drop into text", whose gaps give the number of the right word.
func (q *xmlQuestion) readNumberedGaps(it *item) {
	words := slices.Concat(q.Selections, q.Drags)
	it.fillGaps(numberedGap, func(written string) *task {
		number, _ := strconv.Atoi(written)
		if number < 1 || number > len(words) {
			it.refuse("its gap [[%.20s]] names none of its %d words", written, len(words))
			return new(task)
		}
		right := words[number-1]
		var options []passage
		for _, word := range words {
			if strings.TrimSpace(word.Group) == strings.TrimSpace(right.Group) && word.String() != "" {
				options = append(options, word.passage())
			}
		}
		part := choiceAmong(options, right.passage().Text)
		part.keepOrder = !q.Shuffle.or(true)
		return part
	})
}

// fillGaps makes a part of each gap in the prompt. The function is given the pattern's first group.
func (it *item) fillGaps(gap *regexp.Regexp, partOf func(written string) *task) {
	it.kind = course.Parts
	it.seed = it.prompt.Text
	it.prompt.Text = gap.ReplaceAllStringFunc(it.prompt.Text, func(written string) string {
		if len(it.parts) > entriesMax {
			return ""
		}
		part := partOf(gap.FindStringSubmatch(written)[1])
		// The gaps of a group list the same options, which then have the same ids.
		part.seed = it.seed
		it.parts = append(it.parts, part)
		return richtext.Gap(len(it.parts) - 1)
	})
	if len(it.parts) == 0 {
		it.refuse("has no gap in its text")
	}
}

// readDelimitedGaps reads the Gapfill plug-in, whose text has each right answer between two signs.
func (q *xmlQuestion) readDelimitedGaps(it *item) {
	signs := []rune(cmp.Or(strings.TrimSpace(q.Delimiters), "[]"))
	gap := regexp.MustCompile(regexp.QuoteMeta(string(signs[0])) + `(.*?)` + regexp.QuoteMeta(string(signs[len(signs)-1])))
	accepted := func(written string) []string {
		return strings.Split(typedWords(it.prompt.With(written)), "|")
	}
	var options []passage
	for _, found := range gap.FindAllStringSubmatch(it.prompt.Text, entriesMax) {
		for _, text := range accepted(found[1]) {
			options = append(options, passage{Text: text})
		}
	}
	for _, a := range q.Answers {
		if weight, _ := strconv.ParseFloat(a.Fraction, 64); weight <= 0 && a.String() != "" {
			options = append(options, passage{Text: a.String()})
		}
	}
	it.fillGaps(gap, func(written string) *task {
		if isPattern := !q.NoPatterns.or(false) && strings.ContainsAny(written, `\*+?^$([`); isPattern || written == "!!" {
			it.refuse("its gap %s is a pattern, which a course does not match", fault.Quote(written))
		}
		if q.NoDuplicates.or(false) && strings.Contains(written, "|") {
			it.refuse("it asks for a different answer in each gap, which a course does not check")
		}
		choice := choiceAmong(options, accepted(written)...)
		if strings.TrimSpace(q.Display) != "gapfill" && len(choice.responses) > 1 {
			return choice
		}
		typed := &task{kind: course.ShortText, caseSensitive: q.CaseSensitive.or(false)}
		for _, text := range accepted(written) {
			typed.responses = append(typed.responses, response{text: passage{Text: text}, weight: 1})
		}
		return typed
	})
}

// xmlGrid holds what the Kprime and MTF plug-ins add to a question: statements, the verdicts on offer, and which go together.
type xmlGrid struct {
	Rows []struct {
		Number   string  `xml:"number,attr"`
		Text     xmlText `xml:"optiontext"`
		Feedback xmlText `xml:"feedbacktext"`
	} `xml:"row"`
	Columns []struct {
		Number string  `xml:"number,attr"`
		Text   xmlText `xml:"responsetext"`
	} `xml:"column"`
	Weights []struct {
		Row    string `xml:"rownumber,attr"`
		Column string `xml:"columnnumber,attr"`
		Value  string `xml:"value"`
	} `xml:"weight"`
}

func (q *xmlQuestion) readGrid(it *item) {
	it.kind = course.Parts
	it.note("each of its statements now earns an equal share of the marks")
	isRight := map[[2]string]bool{}
	for _, weight := range q.Weights {
		value, _ := strconv.ParseFloat(strings.TrimSpace(weight.Value), 64)
		isRight[[2]string{weight.Row, weight.Column}] = value > 0
	}
	for _, row := range q.Rows[:min(len(q.Rows), entriesMax+1)] {
		part := &task{kind: course.Choice, prompt: row.Text.passage(), generalFeedback: row.Feedback.passage(), keepOrder: true}
		for i, column := range q.Columns[:min(len(q.Columns), entriesMax)] {
			r := response{label: letter(i), text: column.Text.passage()}
			if isRight[[2]string{row.Number, column.Number}] {
				r.weight = 1
			}
			part.responses = append(part.responses, r)
		}
		it.parts = append(it.parts, part)
	}
}
