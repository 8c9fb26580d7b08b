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

// This file reads Moodle's embedded answers, such as {2:MULTICHOICE:=Rome#Yes~Milan}.

// clozeStart matches the start of a gap, with its points and its type. A gap that ends there has lost its answers.
var clozeStart = regexp.MustCompile(`\{(\d*):([A-Z][A-Z_]+)([:}])`)

// clozeTypes gives what each type of gap asks, by its long name and its short ones. An S at the end shuffles the options.
var clozeTypes = []struct {
	names *regexp.Regexp
	task  task
}{
	{regexp.MustCompile(`^(NUMERICAL|NM)$`), task{kind: course.Number, wildcards: true}},
	{regexp.MustCompile(`^(SHORTANSWER|SA|MW)$`), task{kind: course.ShortText, wildcards: true}},
	{regexp.MustCompile(`^(SHORTANSWER_C|SAC|MWC)$`), task{kind: course.ShortText, wildcards: true, caseSensitive: true}},
	{regexp.MustCompile(`^(MULTICHOICE(_[VH])?|MC[VH]?)$`), task{kind: course.Choice, keepOrder: true}},
	{regexp.MustCompile(`^(MULTICHOICE_|MC)[VH]?S$`), task{kind: course.Choice}},
	{regexp.MustCompile(`^(MULTIRESPONSE(_H)?|MRH?)$`), task{kind: course.Multi, keepOrder: true}},
	{regexp.MustCompile(`^(MULTIRESPONSE_|MR)H?S$`), task{kind: course.Multi}},
}

// readCloze makes a part of each gap in the item's prompt.
func (it *item) readCloze() {
	it.kind = course.Parts
	it.seed = it.prompt.Text
	var prompt strings.Builder
	rest := it.prompt.Text
	for !it.isRefused() && len(it.parts) <= entriesMax {
		at := clozeStart.FindStringIndex(rest)
		if at == nil {
			break
		}
		prompt.WriteString(rest[:at[0]] + richtext.Gap(len(it.parts)))
		rest = it.readClozeGap(clozeStart.FindStringSubmatch(rest[at[0]:at[1]]), rest[at[1]:])
	}
	it.prompt.Text = prompt.String() + rest
	if len(it.parts) == 0 {
		it.refuse("has no gap such as {1:SHORTANSWER:=answer}")
	}
}

// readClozeGap adds a part, and returns the text after its gap.
func (it *item) readClozeGap(start []string, text string) (rest string) {
	points, name, next := start[1], start[2], start[3]
	part := clozeTask(name)
	it.parts = append(it.parts, part)
	answers, rest, closed := cutCloze(text, '}')
	switch {
	case part.kind == "":
		it.refuse("gap %d: there is no type of gap like %s", len(it.parts), fault.Quote(name))
	case next == "}":
		it.refuse("gap %d has no answers", len(it.parts))
	case !closed || clozeStart.MatchString(answers):
		it.refuse("gap %d is never closed", len(it.parts))
	}
	if share, _ := strconv.ParseFloat(cmp.Or(points, "1"), 64); share == 0 {
		it.note("gap %d was worth no points, and is now worth one", len(it.parts))
	} else if share != 1 {
		part.share = &share
	}
	var isWeighted bool
	for more := true; more && len(part.responses) < entriesMax; {
		var written string
		written, answers, more = cutCloze(answers, '~')
		if strings.TrimSpace(written) != "" {
			isWeighted = isWeighted || giftWeight.MatchString(written)
			part.responses = append(part.responses, it.clozeResponse(written, part.kind))
		}
	}
	if part.kind == course.Multi {
		part.scaleWeights(isWeighted)
	}
	return rest
}

// clozeTask returns a task with no kind if the name is not known.
func clozeTask(name string) *task {
	for _, known := range clozeTypes {
		if known.names.MatchString(name) {
			return &known.task
		}
	}
	return new(task)
}

var clozeEscapes = strings.NewReplacer(`\}`, "}", `\#`, "#", `\~`, "~", `\"`, `"`, `\/`, "/")

// clozeResponse reads an answer such as %50%text#feedback.
func (it *item) clozeResponse(written string, kind course.QuestionType) response {
	var r response
	written = strings.TrimSpace(written)
	if percent := giftWeight.FindStringSubmatch(written); percent != nil {
		r.weight = it.weight(percent[1])
		written = written[len(percent[0]):]
	} else if len(written) > 1 && written[0] == '=' {
		// An = that stands alone is itself the option.
		r.weight = 1
		written = written[1:]
	}
	text, feedback, _ := cutCloze(written, '#')
	r.text = it.prompt.With(clozeEscapes.Replace(text))
	r.feedback = it.prompt.With(clozeEscapes.Replace(feedback))
	if opened, closed := strings.Count(text, `\(`), strings.Count(text, `\)`); opened > closed && kind != course.ShortText {
		it.refuse(`gap %d ends within a formula; write \} for each } in it`, len(it.parts))
	}
	if kind == course.ShortText || kind == course.Number {
		r.text.Text = typedWords(r.text)
	}
	if kind == course.Number {
		r.text.Text, r.tolerance, _ = strings.Cut(r.text.Text, ":")
	}
	return r
}

// typedWords returns an answer that was written in an editor as a learner would type it. A lone tag is meant as it stands.
func typedWords(p passage) string {
	if p.Markup == richtext.Plain || p.Markup == richtext.Markdown {
		return p.Text
	}
	return cmp.Or(strings.TrimSpace(richtext.Words(p.Text)), p.Text)
}

// cutCloze cuts at the first sign that is neither escaped nor part of an entity such as &#233;.
func cutCloze(text string, sign byte) (before, after string, found bool) {
	for i := range len(text) {
		isEscaped := i > 0 && (text[i-1] == '\\' || (sign == '#' && text[i-1] == '&'))
		if text[i] == sign && !isEscaped {
			return text[:i], text[i+1:], true
		}
	}
	return text, "", false
}

// scaleWeights makes the right options add up to full marks. Unless the author gave weights, a wrong one cancels a right one.
func (t *task) scaleWeights(isWeighted bool) {
	if !slices.ContainsFunc(t.responses, func(r response) bool { return r.weight > 0 }) {
		return
	}
	var total float64
	for _, r := range t.responses {
		total += max(0, r.weight)
	}
	for i, r := range t.responses {
		if r.weight > 0 {
			t.responses[i].weight = rounded(r.weight / total)
		} else if !isWeighted {
			t.responses[i].weight = rounded(-1 / total)
		}
	}
}
