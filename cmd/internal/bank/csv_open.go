package bank

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// This file tells a model answer, which is to be judged, from a key, which is to be typed.

var (
	// programLine matches a line that is indented, opens or ends a block or a statement, or starts with a keyword and goes on.
	programLine = regexp.MustCompile(`(?m)\n[ \t]{2,}\S|\n\t|\S .*\S;$|[{]$|^[}]|^(?:def|class|for|while|if|function) .*[:{)]$|` +
		`^(?:return|import|from|lambda|const|let|var|#include|SELECT|INSERT|UPDATE|DELETE|CREATE) \S+ .*[^\w\s]|^SELECT .* FROM |^def \w+\(`)
	// programStep matches a call or an assignment. Several lines of those are a program, unless they are ways to write one answer.
	programStep = regexp.MustCompile(`(?m)^(?:[\w.]+\(.*\)|[\w.\[\]]+ ?[-+*/]?= ?\S.*|import \w+)$`)
	usesResult  = regexp.MustCompile(`(?m)\n(?:print|console\.log|return)\b|^import `)
	sentenceEnd = regexp.MustCompile(`\p{Ll}{2}[.!?]$|[。！？]$`)
)

func isProgram(key string) bool {
	return programLine.MatchString(key) || (len(programStep.FindAllString(key, 2)) > 1 && usesResult.MatchString(key))
}

// isSentence reports whether an answer has too many words for anyone to type just those.
func isSentence(answer string) bool {
	const (
		phraseWordsMax   = 5
		sentenceWordsMin = 4
		hanPerWord       = 2
	)
	var words, han int
	for field := range strings.FieldsSeq(answer) {
		if strings.ContainsFunc(field, unicode.IsLetter) && utf8.RuneCountInString(field) > 1 {
			words++
		}
	}
	for _, r := range answer {
		if unicode.In(r, unicode.Han, unicode.Hiragana) {
			han++
		}
	}
	words = max(words, han/hanPerWord)
	return words > phraseWordsMax || (words >= sentenceWordsMin && sentenceEnd.MatchString(answer))
}
