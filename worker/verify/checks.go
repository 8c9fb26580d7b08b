package verify

import (
	"context"
	"fmt"
	"regexp"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/text/unicode/norm"

	"stepwell/domain/answer"
	"stepwell/domain/course"
	"stepwell/domain/record"
	"stepwell/domain/wording"
	"stepwell/worker/effect"
)

const quoteRunesMax = 200

// verdict is a rule's judgement. Found is how many words or matches it counted.
func verdict(met bool, found int, quote string) record.Judgement {
	// The copy keeps a short quote from holding a whole page in memory.
	quote = strings.Clone(wording.Shorten(quote, quoteRunesMax))
	j := record.Judgement{By: record.Rule(), Found: found, Quote: quote}
	if met {
		j.Score = 1
	}
	return j
}

// check judges one criterion.
func (r *run) check(ctx context.Context, c record.Check, m *material) (record.Judgement, error) {
	switch c.Type {
	case course.Reachable:
		// Checks run only on a deliverable that has opened.
		return verdict(true, 0, m.URL), nil
	case course.Service:
		return r.askService(ctx, c, m)
	case course.Tests:
		return r.runTests(ctx, c, m)
	case course.Selector:
		return checkSelector(c.Check, m)
	case course.Words:
		return checkWords(c.Check, m)
	case course.Contains:
		return checkContains(c.Check, m)
	case course.Matches:
		return checkPattern(c.Pattern, c.Check, m)
	}
	return record.Judgement{}, fmt.Errorf("this release does not know the check %q", c.Type)
}

// textFor returns what a check reads: the deliverable's source if it asks for that, and otherwise its visible text.
func textFor(c course.Check, m *material) (string, error) {
	if c.Source {
		return m.source, m.unreadable
	}
	return m.text()
}

func checkWords(c course.Check, m *material) (record.Judgement, error) {
	text, err := textFor(c, m)
	if err != nil {
		return record.Judgement{}, err
	}
	least, most := answer.CountWords(text)
	switch {
	case least >= c.Min:
		return verdict(true, least, text), nil
	case most < c.Min:
		return verdict(false, most, text), nil
	default:
		return record.Judgement{}, effect.UnusableError("words that are written without spaces could not be counted closely enough")
	}
}

// checkContains compares visible text as a typed answer is compared. In source, every sign counts as it is.
func checkContains(c course.Check, m *material) (record.Judgement, error) {
	if c.Source {
		return checkPattern(phrasePattern(c.Text), c, m)
	}
	text, err := m.text()
	if err != nil {
		return record.Judgement{}, err
	}
	if m.hasIndexPage() {
		// A folder's text has its page as source, in which tags and entities may break a phrase up.
		if tree, err := m.parse(); err == nil {
			text = visibleText(tree) + "\n" + text
		}
	}
	offset, found := answer.Find(text, c.Text)
	if !found {
		return verdict(false, 0, ""), nil
	}
	return verdict(true, 1, text[offset:]), nil
}

// checkPattern brings the pattern and the text to one normal form, since an accent can be typed in two ways.
func checkPattern(pattern string, c course.Check, m *material) (record.Judgement, error) {
	text, err := textFor(c, m)
	if err != nil {
		return record.Judgement{}, err
	}
	compiled, err := regexp.Compile(norm.NFC.String(pattern))
	if err != nil {
		return record.Judgement{}, effect.UnusableError("a check's text is too long to search for")
	}
	text = lineFeeds.Replace(norm.NFC.String(text))
	match := compiled.FindStringIndex(text)
	if match == nil && strings.Contains(pattern, `\r`) {
		// The author wrote the pattern for Windows line ends.
		text = strings.ReplaceAll(text, "\n", "\r\n")
		match = compiled.FindStringIndex(text)
	}
	if match == nil {
		return verdict(false, 0, ""), nil
	}
	return verdict(true, 1, text[match[0]:]), nil
}

var lineFeeds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// phrasePattern matches a phrase in any letter case and with any spacing.
func phrasePattern(phrase string) string {
	words := strings.Fields(phrase)
	for i, word := range words {
		words[i] = regexp.QuoteMeta(word)
	}
	return `(?i)` + strings.Join(words, `[\s\pZ]+`)
}

func checkSelector(c course.Check, m *material) (record.Judgement, error) {
	if m.unreadable != nil {
		return record.Judgement{}, m.unreadable
	}
	selector, err := parseSelector(c.Selector)
	if err != nil {
		return record.Judgement{}, err
	}
	tree, err := m.parse()
	if err != nil {
		return record.Judgement{}, err
	}
	elements, err := findAll(selector, tree, len(m.markup))
	if err != nil {
		return record.Judgement{}, err
	}
	if len(elements) == 0 {
		return verdict(false, 0, ""), nil
	}
	needed := max(1, c.Min)
	first := elements[0]
	quote := html.Token{Type: html.StartTagToken, Data: first.Data, Attr: first.Attr}.String() + visibleText(first)
	return verdict(len(elements) >= needed, min(len(elements), needed), quote), nil
}
