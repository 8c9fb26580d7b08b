package verify

import (
	"context"
	"regexp"
	"strings"
	"unicode"

	"github.com/andybalholm/cascadia"
	"golang.org/x/net/html"
	"golang.org/x/text/unicode/norm"

	"stepwell/domain/course"
	"stepwell/domain/record"
	"stepwell/domain/wording"
	"stepwell/worker/effect"
)

const quoteRunesMax = 200

func verdict(met bool, found int, quote string) record.Judgement {
	j := record.Judgement{By: record.Rule(), Found: found, Quote: strings.Clone(wording.Shorten(quote, quoteRunesMax))}
	if met {
		j.Score = 1
	}
	return j
}

// check judges one criterion.
func (r *run) check(ctx context.Context, c record.Check, m *material) (record.Judgement, error) {
	switch c.Type {
	case course.Reachable:
		return verdict(true, 0, m.URL), nil
	case course.Service:
		return r.askService(ctx, c, m)
	case course.Selector:
		return checkSelector(c.Check, m)
	}
	text, err := m.source, error(nil)
	if !c.Source || m.binary {
		text, err = m.text()
	}
	if err != nil {
		return record.Judgement{}, err
	}
	if c.Type == course.Words {
		count := countWords(text)
		return verdict(count >= c.Min, count, text), nil
	}
	pattern := c.Pattern
	if c.Type == course.Contains {
		pattern = phrasePattern(c.Text)
	}
	compiled, err := regexp.Compile(norm.NFC.String(pattern))
	if err != nil {
		return record.Judgement{}, effect.UnusableError("a check's text is too long to search for")
	}
	text = norm.NFC.String(text)
	if at := compiled.FindStringIndex(text); at != nil {
		return verdict(true, 1, text[at[0]:]), nil
	}
	return verdict(false, 0, ""), nil
}

// phrasePattern matches a phrase in any letter case and with any spacing.
func phrasePattern(phrase string) string {
	words := strings.Fields(phrase)
	for i, word := range words {
		words[i] = regexp.QuoteMeta(word)
	}
	return `(?i)` + strings.Join(words, `[\s\pZ]+`)
}

func checkSelector(c course.Check, m *material) (record.Judgement, error) {
	if m.binary {
		_, err := m.text()
		return record.Judgement{}, err
	}
	selector, err := cascadia.ParseGroup(c.Selector)
	if err != nil {
		return record.Judgement{}, err
	}
	tree, err := m.parse()
	if err != nil {
		return record.Judgement{}, err
	}
	needed, found, quote := max(1, c.Min), 0, ""
	for n := range tree.Descendants() {
		if n.Type != html.ElementNode || !selector.Match(n) {
			continue
		}
		if found++; found == 1 {
			quote = html.Token{Type: html.StartTagToken, Data: n.Data, Attr: n.Attr}.String() + visibleText(n)
		}
		if found == needed {
			break
		}
	}
	return verdict(found == needed, found, quote), nil
}

// countWords counts what holds a letter or a digit. In scripts written without spaces, each character counts.
func countWords(text string) int {
	count := 0
	for field := range strings.FieldsSeq(text) {
		characters, worded := 0, false
		for _, r := range field {
			if r > unicode.MaxLatin1 && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana) {
				characters++
			}
			worded = worded || unicode.IsLetter(r) || unicode.IsDigit(r)
		}
		if worded {
			count += max(1, characters)
		}
	}
	return count
}
