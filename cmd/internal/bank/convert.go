package bank

import (
	"slices"
	"strconv"
	"strings"

	"stepwell/cmd/internal/richtext"
	"stepwell/domain/course"
	"stepwell/domain/fault"
)

// entriesMax bounds the answers that are read for one question. It is well past what a course takes.
const entriesMax = 2 * course.OptionsMax

const noReference = "The author gave no reference answer. Judge whether the answer is right and complete."

// question converts the item, or refuses it. It sets neither the id nor the indicator.
func (w *writer) question() course.Question {
	q := course.Question{Metadata: course.Metadata{Difficulty: w.difficulty}}
	q.Type, q.Content = w.content(&w.task)
	for _, hint := range w.hints[:min(len(w.hints), entriesMax)] {
		if text := w.remarks(hint); text != nil {
			q.Hints = append(q.Hints, text)
		}
	}
	return q
}

// content converts what a question or one of its parts asks. It returns the type too, since some matches become parts.
func (w *writer) content(t *task) (course.QuestionType, course.Content) {
	var c course.Content
	if len(t.responses)+len(t.pairs) >= entriesMax {
		w.refuse("may have at most %d answers", course.OptionsMax)
	}
	if w.isRefused() {
		return t.kind, c
	}
	c.Prompt = w.paragraphs(t.prompt)
	whenRight := []passage{t.whenRight}
	whenWrong := []passage{t.whenWrong}
	switch t.kind {
	case course.Choice, course.Multi:
		w.setOptions(&c, t)
	case course.Boolean:
		c.Key.Truth = t.truth
	case course.Number, course.ShortText:
		onKey, onOthers := w.setTypedAnswers(&c, t)
		whenRight = append(whenRight, onKey...)
		whenWrong = append(whenWrong, onOthers...)
	case course.Match:
		if !w.setPairs(&c, t.pairs) {
			return w.content(t.asChoices())
		}
	case course.Order:
		for _, r := range t.responses {
			c.Key.Items = append(c.Key.Items, w.phrase(r.text))
		}
	case course.Parts:
		w.setParts(&c, t.parts)
	case course.Code:
		t.program.set(&c)
	case course.Expression:
		// No format of bank has these.
	case course.Open:
		w.setReference(&c, t)
		return t.kind, c
	}
	// General feedback usually states the key, so it may follow only a right answer.
	whenRight = append(whenRight, t.generalFeedback)
	c.Explanation = w.remarks(whenRight...)
	c.Feedback = w.remarks(whenWrong...)
	return t.kind, c
}

func (p program) set(c *course.Content) {
	c.Language, c.Tests, c.Key.Program = p.Language, p.Tests, p.Reference
	if strings.TrimSpace(p.starter) != "" {
		c.Starter = course.Plain(p.starter)
	}
}

func (w *writer) setReference(c *course.Content, t *task) {
	c.Key.Reference = w.converter.Join(w.reference(t.reference), w.reference(t.generalFeedback))
	if c.Key.Reference == nil {
		c.Key.Reference = course.Plain(noReference)
		w.note("has no reference answer; write one, so that it can be marked well")
	}
}

// setPairs reports false if no match can hold the pairs: it needs two, and has its sides in only one language.
func (w *writer) setPairs(c *course.Content, pairs []pair) bool {
	c.Key.Pairs = map[string]string{}
	for _, p := range pairs {
		lefts, rights := w.phrase(p.left), w.phrase(p.right)
		if len(lefts) > 1 || len(rights) > 1 {
			return false
		}
		left, right := richtext.AsSide(lefts.In()), richtext.AsSide(rights.In())
		earlier, repeated := c.Key.Pairs[left]
		switch {
		case left == "" && right == "":
			// An empty pair says nothing.
		case left == "":
			c.Distractors = append(c.Distractors, right)
		case !repeated:
			c.Key.Pairs[left] = right
		case earlier == right:
			w.note("the pair of %s is given twice, and kept once", fault.Quote(left))
		default:
			w.refuse("%s is on the left twice, with different matches", fault.Quote(left))
		}
	}
	return len(c.Key.Pairs) != 1 || len(c.Distractors) == 0
}

// asChoices makes a choice of each pair of a match, among all its right sides.
func (t *task) asChoices() *task {
	var rights []passage
	for _, p := range t.pairs {
		if strings.TrimSpace(p.right.Text) != "" {
			rights = append(rights, p.right)
		}
	}
	choices := *t
	choices.kind = course.Parts
	choices.pairs = nil
	for _, p := range t.pairs {
		if strings.TrimSpace(richtext.Words(p.left.Text)) != "" || strings.Contains(p.left.Text, "<img") {
			choice := choiceAmong(rights, p.right.Text)
			choice.prompt = p.left
			choices.parts = append(choices.parts, choice)
		}
	}
	return &choices
}

// choiceAmong makes a choice of some options, without repeats, of which those that have certain texts are right.
func choiceAmong(options []passage, right ...string) *task {
	choice := &task{kind: course.Choice}
	for _, option := range options[:min(len(options), entriesMax)] {
		if slices.ContainsFunc(choice.responses, func(r response) bool { return r.text.Text == option.Text }) {
			continue
		}
		r := response{text: option}
		if slices.Contains(right, option.Text) {
			r.weight = 1
		}
		choice.responses = append(choice.responses, r)
	}
	return choice
}

// setParts converts the parts, and puts each that has no prompt of its own into its gap.
func (w *writer) setParts(c *course.Content, parts []*task) {
	if len(parts) > entriesMax {
		w.refuse("may have at most %d gaps", entriesMax)
	}
	gaps := make([]string, len(parts))
	for i, t := range parts {
		if w.isRefused() {
			return
		}
		part := course.Part{ID: strconv.Itoa(i + 1), Weight: t.share}
		part.Type, part.Content = w.content(t)
		if w.isRefused() {
			w.refusal = "part " + part.ID + ": " + w.refusal
		}
		lacksGap := func(tr course.Translation) bool { return !strings.Contains(tr.Words, richtext.Gap(i)) }
		if part.Prompt == nil && slices.ContainsFunc(c.Prompt, lacksGap) {
			w.refuse("gap %s is hidden, or is not in each of its languages", part.ID)
		}
		gaps[i] = part.Gap()
		c.Parts = append(c.Parts, part)
	}
	for i := range c.Prompt {
		c.Prompt[i].Words = richtext.Fill(c.Prompt[i].Words, gaps)
	}
}
