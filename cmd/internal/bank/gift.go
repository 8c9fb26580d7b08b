package bank

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"stepwell/domain/course"
	"stepwell/domain/fault"
)

const tagsDropped = "its tags are dropped"

// parseGIFT reads one question, with the splits that Moodle makes.
func (it *item) parseGIFT(text string) {
	if titled, ok := strings.CutPrefix(text, "::"); ok {
		if name, rest, found := cut(titled, "::"); found {
			it.name, text = strings.TrimSpace(unescape(name)), rest
		}
	}
	before, rest, _ := cut(text, "{")
	block, after, _ := cut(rest, "}")
	it.prompt = giftPassage(before, either)
	switch braces := bracesOf(text); braces {
	case "{}":
	case "":
		it.refuse("has no answers in { }, so it is a description rather than a question")
	case "{":
		it.refuse("its { is never closed")
	case "}":
		it.refuse("has a } with no { before it")
	default:
		it.refuse(`may have one pair of braces, and has %s; write \{ and \} for those in the text`, fault.Quote(braces))
	}
	if it.fault != "" {
		return
	}
	if isStray(before, after) {
		it.note("%s after the closing brace is dropped", fault.Quote(strings.TrimSpace(after)))
	} else if strings.TrimSpace(after) != "" {
		it.prompt = giftPassage(before+"_____"+after, either)
	}
	if i := strings.LastIndex(block, "####"); i >= 0 && !strings.HasSuffix(block[:i], `\`) {
		block, it.general = block[:i], it.within(block[i+len("####"):])
	}
	it.parseAnswers(strings.TrimSpace(block))
}

// isStray tells marks that follow a whole sentence from the rest of a sentence with a missing word.
func isStray(before, after string) bool {
	before, after = strings.TrimSpace(before), strings.TrimSpace(after)
	isMark := func(r rune) bool { return unicode.IsPunct(r) && r != '%' }
	return after != "" && strings.TrimFunc(after, isMark) == "" && strings.TrimRight(before, ".?!") != before
}

func (it *item) parseAnswers(block string) {
	verdict, feedback, _ := cut(block, "#")
	switch verdict = strings.TrimSpace(verdict); {
	case block == "":
		it.kind = course.Open
	case block[0] == '#':
		it.parseNumbers(block[1:])
	case indexAny(block, "~") >= 0:
		it.parseOptions(block)
	case indexAny(block, "=") >= 0 && strings.Contains(block, "->"):
		it.parsePairs(block)
	case slices.Contains([]string{"T", "TRUE", "F", "FALSE"}, verdict):
		wrong, right, _ := cut(feedback, "#")
		it.kind, it.truth, it.whenWrong, it.whenRight = course.Boolean, verdict[0] == 'T', it.within(wrong), it.within(right)
	default:
		if slices.Contains([]string{"T", "TRUE", "F", "FALSE"}, strings.ToUpper(verdict)) {
			it.note("{%s} is an answer to type; write it in capitals for a true/false question", verdict)
		}
		it.kind, it.wildcards = course.ShortText, true
		for _, entry := range split(block, "=") {
			it.responses = append(it.responses, it.response(entry))
		}
	}
}

func (it *item) parseOptions(block string) {
	it.kind = course.Multi
	full := 0
	for _, entry := range split(block, "=~") {
		r := it.response(entry)
		if entry[0] == '=' && r.weight == 1 {
			it.kind, full = course.Choice, full+1
		}
		switch {
		case entry[0] == '=' && giftWeight.MatchString(entry[1:]):
			it.note("the percentage after = is read as a weight, though Moodle shows it as text")
		case entry[0] != '=' && entry[0] != '~':
			it.note("%s has neither = nor ~ before it, and is read as a wrong option", fault.Quote(r.text.text))
			r.weight = 0
		}
		it.responses = append(it.responses, r)
	}
	if full > 1 {
		it.note(`each of %d options earns full marks; write \= for an = within an option or its feedback`, full)
	}
}

func (it *item) parseNumbers(block string) {
	it.kind = course.Number
	block, others, _ := cut(block, "~")
	rest, feedback, _ := cut(others, "#")
	if it.whenWrong = it.within(feedback); strings.TrimSpace(rest) != "" {
		it.refuse("after ~ a number question takes only #feedback; write =%%0%%%.20s for a wrong number", strings.TrimSpace(rest))
	}
	it.wildcards = true
	for _, entry := range split(block, "=") {
		r := it.response(entry)
		r.text.text, r.tolerance, _ = strings.Cut(r.text.text, ":")
		it.responses = append(it.responses, r)
	}
}

func (it *item) parsePairs(block string) {
	it.kind = course.Match
	for _, entry := range split(block, "=") {
		left, right, found := strings.Cut(strings.TrimPrefix(entry, "="), "->")
		if !found {
			it.refuse("%s has no -> between its sides", fault.Quote(entry))
		}
		it.pairs = append(it.pairs, pair{it.within(left), passage{text: unescape(right)}})
	}
}

var giftWeight = regexp.MustCompile(`^\s*%(-?\d+(?:[.,]\d*)?)%`)

func (it *item) response(entry string) response {
	r := response{weight: 1}
	switch entry[0] {
	case '~':
		r.weight, entry = 0, entry[1:]
	case '=':
		entry = entry[1:]
	}
	if weight := giftWeight.FindStringSubmatch(entry); weight != nil {
		r.weight, entry = it.weight(weight[1]), entry[len(weight[0]):]
	}
	text, feedback, _ := cut(entry, "#")
	r.text, r.feedback = it.within(text), it.within(feedback)
	return r
}

// within reads a passage that takes its markup from the question's text, unless it names its own.
func (it *item) within(text string) passage { return giftPassage(text, it.prompt.markup) }

var giftMarkups = map[string]markup{"[html": hypertext, "[markdown": markdown, "[plain": plain, "[moodle": either}

func giftPassage(text string, usual markup) passage {
	text = strings.TrimSpace(text)
	if tag, rest, found := strings.Cut(text, "]"); found {
		if named, ok := giftMarkups[strings.ToLower(tag)]; ok {
			return passage{unescape(strings.TrimSpace(rest)), named}
		}
	}
	return passage{unescape(text), usual}
}
