package answer

import (
	"slices"
	"strings"
	"unicode"

	"stepwell/domain/cache"
	"stepwell/domain/course"
	"stepwell/domain/latex"
	"stepwell/domain/pattern"
)

// Leaks reports whether a text gives away the answer to any of the questions.
// It errs toward yes, since all that is lost then is one way of putting things.
func Leaks(text string, questions ...*course.Question) bool {
	said := remarkOf(text)
	return slices.ContainsFunc(questions, func(q *course.Question) bool {
		return kinds[q.Type].leaks(q.Item(), said)
	})
}

// remark is a text that a learner is to be shown, cut up in two ways for comparing.
type remark struct {
	// text is as it was written, and plain has its LaTeX as a person would type it.
	text, plain string
	// folded is what the words and the atoms are cut from.
	folded       string
	words, atoms words
}

var remarkOf = cache.Memo(func(text string) remark {
	plain := latex.Plain(text)
	both := text
	if plain != text {
		// The key may itself be a piece of LaTeX, such as the name of a command.
		both += "\n" + plain
	}
	folded := Fold(both, Folding{})
	return remark{text: text, plain: plain, folded: folded, words: wordsOfFolded(folded), atoms: atomsOf(folded)}
})

// holds reports whether the remark has a phrase in any form that would be right if it were typed.
func (said remark) holds(phrase string) bool {
	phrase = latex.Plain(phrase)
	forms := sentenceForms(Fold(phrase, Folding{}))
	bare := forms[len(forms)-1]
	if said.words.include(wordsOf(bare)) {
		return true
	}
	atoms := atomsOf(bare)
	// A lone word or number is left to the words, which know that the 5 of 2/5 is not 5.
	spacingMayDiffer := len(atoms) > 1 || isUnspaced(lastRune(bare))
	return spacingMayDiffer && strings.ContainsFunc(bare, isLetterOrNumber) && said.atoms.include(atoms)
}

// holdsText reports whether the remark holds a text in any of its languages.
func (said remark) holdsText(text course.Text) bool {
	return slices.ContainsFunc(text, func(t course.Translation) bool { return said.holds(t.Words) })
}

// words is a text that has been folded and cut up for comparing.
type words []string

// wordOrCode matches a number with its marks, a word, or a piece of code such as <h1> or !=.
var wordOrCode = pattern.Lazy(`(?:-\p{Sc}?)?\pN+(?:[.,/]\pN+)*|</?[\pL\pN]+>|[\pL\pM\pN]+|[#$%&*+<=>@^|~]+`)

var wordsOf = cache.Memo(func(text string) words { return wordsOfFolded(Fold(text, Folding{})) })

// wordsOfFolded also ends a word where a script without spaces begins or ends, as it does around the 5 in 答えは5です.
func wordsOfFolded(folded string) words {
	spaced := spaceOut(folded, func(before, after rune) bool { return isUnspaced(before) != isUnspaced(after) })
	return wordOrCode().FindAllString(spaced, -1)
}

// atomsOf cuts a folded text wherever a learner may type a space or leave one out.
func atomsOf(folded string) words {
	isSpacedLetter := func(r rune) bool { return isLetterOrNumber(r) && !isUnspaced(r) }
	return strings.Fields(spaceOut(folded, func(before, after rune) bool {
		return !isSpacedLetter(before) || !isSpacedLetter(after) || unicode.IsDigit(before) && !unicode.IsDigit(after)
	}))
}

// spaceOut puts a space between any two characters that are to be parted.
func spaceOut(text string, parted func(before, after rune) bool) string {
	var spaced strings.Builder
	before := ' '
	for _, r := range text {
		if parted(before, r) {
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(r)
		before = r
	}
	return spaced.String()
}

// include reports whether the words of a run stand in a row among ws.
func (ws words) include(run words) bool {
	_, found := ws.after(run)
	return found
}

// after returns the words that follow the first place where those of a run stand in a row.
func (ws words) after(run words) (rest words, found bool) {
	for i := 0; len(run) > 0 && i+len(run) <= len(ws); i++ {
		if slices.Equal(ws[i:i+len(run)], run) {
			return ws[i+len(run):], true
		}
	}
	return nil, false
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
