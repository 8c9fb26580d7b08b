package answer

import (
	"regexp"
	"slices"
	"strings"

	"stepwell/domain/course"
)

// Leaks reports whether a text that an LLM wrote gives away the answer to any of the questions.
// It errs toward yes, since all that is lost then is the LLM's wording.
func Leaks(text string, questions ...*course.Question) bool {
	said := wordsOf(text)
	return slices.ContainsFunc(questions, func(q *course.Question) bool {
		return kinds[q.Type].leaks(q.Item(), said)
	})
}

// words is a text that has been folded and cut up for comparing.
type words []string

// word matches a number with its marks, a word, or a piece of code such as <h1> or !=.
var word = regexp.MustCompile(`-?\pN+(?:[.,/]\pN+)*|</?[\pL\pN]+>|[\pL\pM\pN]+|[#$%&*+<=>@^|~]+`)

func wordsOf(text string) words { return word.FindAllString(Fold(text, Folding{}), -1) }

// hold reports whether the words of a phrase stand in a row among ws.
func (ws words) hold(phrase string) bool {
	run := wordsOf(phrase)
	for i := 0; len(run) > 0 && i+len(run) <= len(ws); i++ {
		if slices.Equal(ws[i:i+len(run)], run) {
			return true
		}
	}
	return false
}

// holdText reports whether ws hold a text in any of its languages.
func (ws words) holdText(text course.Text) bool {
	return slices.ContainsFunc(text, func(t course.Translation) bool { return ws.hold(t.Words) })
}

// runs returns every stretch of so many words in a row.
func (ws words) runs(size int) map[string]bool {
	set := map[string]bool{}
	for i := 0; size > 0 && i+size <= len(ws); i++ {
		set[strings.Join(ws[i:i+size], " ")] = true
	}
	return set
}

// stems cuts words short so that their endings do not count, and drops the little ones.
func (ws words) stems() map[string]bool {
	const (
		runesMin = 4
		runesMax = 5
	)
	set := map[string]bool{}
	for _, word := range ws {
		if letters := []rune(word); len(letters) >= runesMin {
			set[string(letters[:min(len(letters), runesMax)])] = true
		}
	}
	return set
}
