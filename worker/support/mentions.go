package support

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"stepwell/domain/answer"
	"stepwell/domain/pattern"
)

// This file finds ids in a text, and tells an id such as 2 or "may" from the number or the word that it looks like.

// The words around a mention, in the three languages that Stepwell speaks.
var (
	// personWords come right before an id.
	personWords = plainWords(`learner learners student students user id ids account classmate friend
		viên sinh bạn mã ученик ученика ученице студент студента студентка пользователь пользователя`)
	// askingWords come right before whom a question is about.
	askingWords = plainWords(`has hasn did didn does is was can whether if that and or status ли`)
	// prepositions lead to a person if the phrase ends there, as in "payments of 2", but not in "for 2 months".
	prepositions = plainWords(`for of about by from của cho về у для от`)
	// determiners come before an ordinary word and not before a name, as in "my mark" and "in May".
	determiners = plainWords(`my the a an this last next in мой моя мои мою`)
	// grammarWords are ordinary unless the words before them say otherwise.
	grammarWords = plainWords(`a an and can do he her his i in is it may me my no on or so the to will you я и у tôi`)
)

// wordList gives some words in plain form. It folds them on first use, which keeps that work out of an isolate's start.
type wordList func() []string

func plainWords(written string) wordList {
	return sync.OnceValue(func() []string { return strings.Fields(answer.Plain(written)) })
}

func (l wordList) has(word string) bool { return slices.Contains(l(), word) }

var shortNumber = pattern.Lazy(`^\d{1,3}$`)

// mention is one place where a text has the characters of an id.
type mention struct {
	text       string
	start, end int
}

// mentionsOf returns the places where an id stands by itself in any letter case, and is not part of a longer word or number.
func mentionsOf(id, text string) []mention {
	var mentions []mention
	for _, span := range regexp.MustCompile(`(?i)`+regexp.QuoteMeta(id)).FindAllStringIndex(text, -1) {
		if m := (mention{text: text, start: span[0], end: span[1]}); m.standsAlone() {
			mentions = append(mentions, m)
		}
	}
	return mentions
}

func (m mention) written() string { return m.text[m.start:m.end] }

func (m mention) isWithin(other mention) bool { return other.start <= m.start && m.end <= other.end }

func (m mention) standsAlone() bool {
	before, _ := utf8.DecodeLastRuneInString(m.text[:m.start])
	after, _ := utf8.DecodeRuneInString(m.text[m.end:])
	return !continuesWord(before) && !continuesWord(after)
}

// continuesWord passes over the scripts that have no letter case, since most of them put no space around an id.
func continuesWord(r rune) bool { return unicode.In(r, unicode.Ll, unicode.Lu, unicode.Nd) }

func isNotWordPart(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.N) }

// wordBefore returns the word before the mention in plain form, or "" if there is none.
func (m mention) wordBefore() string {
	before := strings.TrimRightFunc(m.text[:m.start], isNotWordPart)
	return answer.Plain(before[len(strings.TrimRightFunc(before, func(r rune) bool { return !isNotWordPart(r) })):])
}

// wordAfter returns the word after the mention in plain form, or "" if there is none.
func (m mention) wordAfter() string {
	for word := range strings.FieldsFuncSeq(m.text[m.end:], isNotWordPart) {
		return answer.Plain(word)
	}
	return ""
}

// isLabelled reports whether the text itself says that a person is meant, as in "student 2" or "may's".
func (m mention) isLabelled() bool {
	rest := m.text[m.end:]
	return personWords.has(m.wordBefore()) || strings.HasPrefix(rest, "'s") || strings.HasPrefix(rest, "’s")
}

// meansPerson takes a mention for an id unless it reads as an ordinary number or word.
func (m mention) meansPerson() bool {
	before := m.wordBefore()
	word := answer.Plain(m.written())
	asked := askingWords.has(before)
	after := m.wordAfter()
	endsPhrase := after == "" || grammarWords.has(after) || askingWords.has(after) || prepositions.has(after)
	isObject := prepositions.has(before) && endsPhrase
	switch {
	case m.isLabelled():
		return true
	case shortNumber().MatchString(word):
		// A number after any other word counts or names a thing, as in "paid 20" and "module 2".
		return asked || isObject || before == ""
	case grammarWords.has(word):
		return asked || isObject || before == "" && after == ""
	case strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLetter(r) }):
		return true
	default:
		return !determiners.has(before)
	}
}
