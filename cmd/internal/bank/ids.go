package bank

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"stepwell/cmd/internal/richtext"
	"stepwell/domain/answer"
	"stepwell/domain/course"
)

// idMaker gives ids to indicators. A learner's history follows them,
// so they depend on names rather than on places in the file.
type idMaker struct {
	defaultIndicator string
	mapped           map[string]string // The indicators that the user chose, by category.
	byCategory       map[string]course.Indicator
	indicators       idSet
	language         course.Locale
}

func newIDMaker(options Options) *idMaker {
	defaultIndicator := cmp.Or(options.Indicator, NoCategory)
	return &idMaker{
		defaultIndicator: defaultIndicator,
		language:         options.Language,
		mapped:           options.Indicators,
		byCategory:       map[string]course.Indicator{},
		indicators:       idSet{defaultIndicator: 1},
	}
}

// categoryRoot matches what Moodle puts before every category, as in $course$/top/.
var categoryRoot = regexp.MustCompile(`^/?(\$\w+\$(/|$))?(top(/|$))?`)

// indicator returns the same indicator for every spelling of one category.
func (m *idMaker) indicator(category string) course.Indicator {
	if known, ok := m.byCategory[category]; ok {
		return known
	}
	path := strings.Trim(categoryRoot.ReplaceAllString(strings.TrimSpace(category), ""), "/ ")
	if known, ok := m.byCategory[folded(path)]; ok {
		return known
	}
	name := lastPart(path)
	id := m.indicatorID(path, name)
	indicator := course.Indicator{ID: id, Title: titleOf(cmp.Or(name, id), m.language)}
	m.byCategory[category] = indicator
	m.byCategory[folded(path)] = indicator
	return indicator
}

// titleOf makes a title of a name, in each language that it marks.
func titleOf(name string, language course.Locale) course.Text {
	converter := richtext.Converter{Language: language}
	title := converter.Translations(name)
	for i, translation := range title {
		// Plain text fails only for a broken formula, and is then better shown without its backslashes.
		words := fmt.Sprintf("%.200s", translation.Words)
		result, err := converter.Phrase(passage{Text: words})
		title[i].Words = result.Text.In()
		if err != nil || result.Text == nil {
			title[i].Words = cmp.Or(Slug(words), "?")
		}
	}
	return title
}

func (m *idMaker) indicatorID(path, name string) string {
	if id := cmp.Or(m.mapped[path], m.mapped[name]); id != "" {
		m.indicators.reserve(id)
		return id
	}
	slug := Slug(name)
	if slug == "" || slug == m.defaultIndicator {
		return m.defaultIndicator
	}
	return m.indicators.take(slug)
}

// lastPart returns the name at the end of a category's path. Moodle doubles a slash that is part of a name.
func lastPart(path string) string {
	const literalSlash = "\x00"
	parts := strings.Split(strings.ReplaceAll(path, "//", literalSlash), "/")
	return strings.TrimSpace(strings.ReplaceAll(parts[len(parts)-1], literalSlash, "/"))
}

// folded is the same for two typings of one text.
func folded(text string) string { return strings.TrimSuffix(answer.Fold(text, answer.Folding{}), ".") }

// idSet holds, for each id that is taken, the last number that was put after it.
type idSet map[string]int

func (s idSet) reserve(id string) { s[id] = max(1, s[id]) }

// take returns the id if it is free, and otherwise numbers it.
func (s idSet) take(id string) string {
	unique := id
	for s[unique] > 0 {
		s[id]++
		unique = fmt.Sprintf("%s-%d", id, s[id])
	}
	s[unique] = 1
	return unique
}

// Slug makes an id of a name in any script. It is empty if the name has no letter or digit.
func Slug(name string) string {
	isBreak := func(r rune) bool { return !unicode.In(r, unicode.L, unicode.N, unicode.M) }
	words := strings.FieldsFunc(strings.ToLower(norm.NFKC.String(name)), isBreak)
	return strings.TrimSuffix(fmt.Sprintf("%.60s", strings.Join(words, "-")), "-")
}
