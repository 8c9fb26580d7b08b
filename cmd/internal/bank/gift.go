package bank

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"stepwell/cmd/internal/richtext"
	"stepwell/domain/course"
	"stepwell/domain/fault"
)

const tagsDropped = "its tags are dropped"

// giftItem is an item that is being read from GIFT.
type giftItem struct{ item }

// parseGIFT reads one question, with the splits that Moodle makes.
func (it *giftItem) parseGIFT(text string) {
	if titled, ok := strings.CutPrefix(text, "::"); ok {
		if name, rest, found := cutUnescaped(titled, "::"); found {
			it.name = strings.TrimSpace(unescape(name))
			text = rest
		}
	}
	before, rest, _ := cutUnescaped(text, "{")
	block, after, _ := cutUnescaped(rest, "}")
	it.setPrompt(before)
	braces := bracesOf(text)
	switch {
	case braces == "":
		it.readDescription()
		return
	case clozeStart.MatchString(text):
		it.readGIFTCloze(text)
		return
	case len(braces) > len("{}") && it.parseGaps(text):
		return
	}
	it.checkBraces(braces)
	if it.isRefused() {
		return
	}
	if isStray(before, after) {
		it.note("%s after the closing brace is dropped", fault.Quote(strings.TrimSpace(after)))
	} else if strings.TrimSpace(after) != "" {
		it.setPrompt(before + "_____" + after)
	}
	it.parseBlock(block)
}

func (it *giftItem) setPrompt(text string) {
	it.prompt = giftPassage(text, richtext.Auto)
	it.seed = it.prompt.Text
	it.prompt.Text = mendCommands(it.prompt.Text)
}

// parseBlock reads what stands between the braces.
func (it *giftItem) parseBlock(block string) {
	if i := strings.LastIndex(block, "####"); i >= 0 && !strings.HasSuffix(block[:i], `\`) {
		it.generalFeedback = it.giftPart(block[i+len("####"):])
		block = block[:i]
	}
	it.parseAnswers(strings.TrimSpace(block))
}

func (it *giftItem) checkBraces(braces string) {
	switch braces {
	case "{}":
		// One answer block is what a question needs.
	case "{":
		it.refuse("its { is never closed")
	case "}":
		it.refuse("has a } with no { before it")
	default:
		it.refuse(`may have one pair of braces, and has %s; write \{ and \} for those in the text`, fault.Quote(braces))
	}
}

// isStray reports whether only punctuation follows the block, after a sentence that has ended.
// Any other text there is the rest of a sentence with a missing word.
func isStray(before, after string) bool {
	before = strings.TrimSpace(before)
	after = strings.TrimSpace(after)
	isPunctuation := func(r rune) bool { return unicode.IsPunct(r) && r != '%' }
	onlyPunctuation := after != "" && strings.TrimFunc(after, isPunctuation) == ""
	sentenceEnded := strings.TrimRight(before, ".?!") != before
	return onlyPunctuation && sentenceEnded
}

var giftTruths = []string{"T", "TRUE", "F", "FALSE"}

// parseAnswers tells a question's kind from its answer block, in the order in which Moodle does.
func (it *giftItem) parseAnswers(block string) {
	first, feedback, _ := cutUnescaped(block, "#")
	first = strings.TrimSpace(first)
	switch {
	case block == "":
		it.kind = course.Open
	case block[0] == '#':
		it.parseNumbers(block[1:])
	case giftOrdering.MatchString(block):
		it.parseOrder(block)
	case indexUnescaped(block, "~") >= 0:
		it.parseOptions(block)
	case indexUnescaped(block, "=") >= 0 && strings.Contains(block, "->"):
		it.parsePairs(block)
	case slices.Contains(giftTruths, first):
		it.parseBoolean(first, feedback)
	default:
		if slices.Contains(giftTruths, strings.ToUpper(first)) {
			it.note("{%s} is an answer to type; write it in capitals for a true/false question", first)
		}
		it.parseTexts(block)
	}
}

func (it *giftItem) parseBoolean(truth, feedback string) {
	whenWrong, whenRight, _ := cutUnescaped(feedback, "#")
	it.kind = course.Boolean
	it.truth = strings.HasPrefix(truth, "T")
	it.whenWrong = it.giftPart(whenWrong)
	it.whenRight = it.giftPart(whenRight)
}

func (it *giftItem) parseTexts(block string) {
	it.kind = course.ShortText
	it.wildcards = true
	for _, entry := range splitEntries(block, "=") {
		it.responses = append(it.responses, it.giftResponse(entry))
	}
}

// parseOptions makes a choice if an option is marked right with =, and otherwise a multi question.
func (it *giftItem) parseOptions(block string) {
	withFullMarks := 0
	for _, entry := range splitEntries(block, "=~") {
		r := it.giftResponse(entry)
		sign := entry[0]
		if sign == '=' && r.weight == 1 {
			withFullMarks++
		}
		switch {
		case sign == '=' && giftWeight.MatchString(entry[1:]):
			it.note("the percentage after = is read as a weight, though Moodle shows it as text")
		case sign != '=' && sign != '~':
			it.note("%s has neither = nor ~ before it, and is read as a wrong option", fault.Quote(r.text.Text))
			r.weight = 0
		}
		it.responses = append(it.responses, r)
	}
	it.kind = course.Multi
	if withFullMarks > 0 {
		it.kind = course.Choice
	}
	if withFullMarks > 1 {
		it.note(`each of %d options earns full marks; write \= for an = within an option or its feedback`, withFullMarks)
	}
}

// parseNumbers reads entries such as =3.14:0.01, and then the feedback on any other answer, which follows ~#.
func (it *giftItem) parseNumbers(block string) {
	it.kind = course.Number
	it.wildcards = true
	numbers, others, _ := cutUnescaped(block, "~")
	stray, feedback, _ := cutUnescaped(others, "#")
	it.whenWrong = it.giftPart(feedback)
	stray = strings.TrimSpace(stray)
	if stray != "" {
		it.refuse("after ~ a number question takes only #feedback; write =%%0%%%.20s for a wrong number", stray)
	}
	for _, entry := range splitEntries(numbers, "=") {
		r := it.giftResponse(entry)
		r.text.Text, r.tolerance, _ = strings.Cut(r.text.Text, ":")
		it.responses = append(it.responses, r)
	}
}

// giftOrdering matches the first line of the block of Moodle's ordering type, which holds its settings.
var giftOrdering = regexp.MustCompile(`^>\d*[A-Za-z_ \t\d]*\n`)

func (it *giftItem) parseOrder(block string) {
	it.kind = course.Order
	for line := range strings.Lines(giftOrdering.ReplaceAllString(block, "")) {
		if text := it.giftPart(line); text.Text != "" && len(it.responses) < entriesMax {
			it.responses = append(it.responses, response{text: text})
		}
	}
}

func (it *giftItem) parsePairs(block string) {
	it.kind = course.Match
	for _, entry := range splitEntries(block, "=") {
		left, right, found := strings.Cut(strings.TrimPrefix(entry, "="), "->")
		if !found {
			it.refuse("%s has no -> between its sides", fault.Quote(entry))
		}
		rightSide := passage{Text: mendCommands(unescape(right)), Markup: richtext.Auto}
		it.pairs = append(it.pairs, pair{left: it.giftPart(left), right: rightSide})
	}
}

var giftWeight = regexp.MustCompile(`^\s*%(-?\d+(?:[.,]\d*)?)%`)

// giftResponse reads an entry such as ~%50%text#feedback, in which all but the text is optional.
func (it *giftItem) giftResponse(entry string) response {
	r := response{weight: 1}
	switch entry[0] {
	case '~':
		r.weight = 0
		entry = entry[1:]
	case '=':
		entry = entry[1:]
	}
	if weight := giftWeight.FindStringSubmatch(entry); weight != nil {
		r.weight = it.weight(weight[1])
		entry = entry[len(weight[0]):]
	}
	text, feedback, _ := cutUnescaped(entry, "#")
	r.text = it.giftPart(text)
	r.feedback = it.giftPart(feedback)
	return r
}

// giftPart reads an answer or its feedback, which takes its markup from the question's text, unless it names its own.
func (it *giftItem) giftPart(text string) passage {
	p := giftPassage(text, it.prompt.Markup)
	return p.With(mendCommands(p.Text))
}

var giftMarkups = map[string]richtext.Markup{
	"[html": richtext.HTML, "[markdown": richtext.Markdown, "[plain": richtext.Plain, "[moodle": richtext.Auto,
}

// giftPassage reads text that may start with the name of its markup, as in [html].
func giftPassage(text string, usual richtext.Markup) passage {
	text = strings.TrimSpace(text)
	if tag, rest, found := strings.Cut(text, "]"); found {
		if named, ok := giftMarkups[strings.ToLower(tag)]; ok {
			return passage{Text: unescape(strings.TrimSpace(rest)), Markup: named}
		}
	}
	return passage{Text: unescape(text), Markup: usual}
}
