package bank

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"stepwell/domain/answer"
	"stepwell/domain/course"
)

// namer gives ids. A learner's history follows them, so they depend on names and wording rather than on places in the file.
type namer struct {
	options                 Options
	byCategory              map[string]course.Indicator
	questions, indicatorIDs idSet
	used                    map[string]bool
}

func newNamer(options Options) namer {
	options.Indicator = cmp.Or(options.Indicator, "general")
	return namer{options, map[string]course.Indicator{}, idSet{}, idSet{options.Indicator: 1}, map[string]bool{}}
}

func (n namer) question(it *item) string {
	id := cmp.Or(it.id, Slug(it.name))
	if course.CheckID(id) != nil || course.CheckID(fmt.Sprint(id, "-", QuestionsMax)) != nil { // it may need a number
		id = fmt.Sprintf("q-%.4x", sha256.Sum256([]byte(folded(it.prompt.text))))
	}
	unique := n.questions.take(id)
	if unique != id && it.id != "" {
		it.note("its id is taken, so it has %q", unique)
	}
	return unique
}

var categoryRoot = regexp.MustCompile(`^/?(\$\w+\$(/|$))?(top(/|$))?`)

func (n namer) indicator(category string) course.Indicator {
	if known, ok := n.byCategory[category]; ok {
		return known
	}
	path := strings.Trim(categoryRoot.ReplaceAllString(strings.TrimSpace(category), ""), "/ ")
	if known, ok := n.byCategory[folded(path)]; ok {
		return known
	}
	const slash = "\x00" // Moodle doubles a slash within a name
	parts := strings.Split(strings.ReplaceAll(path, "//", slash), "/")
	title := strings.TrimSpace(strings.ReplaceAll(parts[len(parts)-1], slash, "/"))
	id := cmp.Or(n.options.Indicators[path], n.options.Indicators[title])
	switch {
	case id != "":
		n.indicatorIDs[id] = max(1, n.indicatorIDs[id])
	case Slug(title) == "" || Slug(title) == n.options.Indicator:
		id = n.options.Indicator
	default:
		id = n.indicatorIDs.take(Slug(title))
	}
	indicator := course.Indicator{ID: id, Title: course.Plain(escapeInline(fmt.Sprintf("%.200s", cmp.Or(title, id))))}
	n.byCategory[category], n.byCategory[folded(path)] = indicator, indicator
	return indicator
}

// folded is the same for two typings of one text.
func folded(text string) string { return strings.TrimSuffix(answer.Fold(text, answer.Folding{}), ".") }

func (n namer) firstUse(indicator string) bool {
	first := !n.used[indicator]
	n.used[indicator] = true
	return first
}

// idSet holds, for each id that is taken, the last number that was put after it.
type idSet map[string]int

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
	words := strings.FieldsFunc(
		strings.ToLower(norm.NFKC.String(name)),
		func(r rune) bool { return !unicode.In(r, unicode.L, unicode.N, unicode.M) },
	)
	return strings.TrimSuffix(fmt.Sprintf("%.60s", strings.Join(words, "-")), "-")
}
