package wording

import (
	"slices"
	"strings"
)

// Sought is the sort of thing that a question asks for. It is empty if the question does not say.
type Sought string

// The sorts.
const (
	SeeksTime     Sought = "time"
	SeeksDuration Sought = "duration"
	SeeksAmount   Sought = "amount"
	SeeksPlace    Sought = "place"
	SeeksPerson   Sought = "person"
	SeeksReason   Sought = "reason"
	SeeksManner   Sought = "manner"
	SeeksThing    Sought = "thing"
)

// IsFigure reports whether a date or a number is sought, which answers no question of another sort.
func (s Sought) IsFigure() bool { return s == SeeksTime || s == SeeksDuration || s == SeeksAmount }

// IsParticular reports whether one fact is sought, and not an explanation.
func (s Sought) IsParticular() bool { return s.IsFigure() || s == SeeksPlace || s == SeeksPerson }

// Each list below has English, Vietnamese and Russian, in lower case and with no accents.
// Learners do not keep to the language of their profile, so all are tried.

// questionWords say what is sought. Of those in a question, the first decides.
var questionWords = map[Sought][]string{
	SeeksTime: {
		"when", "what time", "what date", "what day", "which day",
		"khi nao", "bao gio", "luc nao", "may gio", "ngay nao",
		"когда", "во сколько", "какого числа", "в какой день",
	},
	SeeksDuration: {"how long", "bao lau", "как долго", "сколько длится", "сколько времени"},
	SeeksAmount:   {"how much", "how many", "bao nhieu", "bao nhieu tien", "сколько"},
	SeeksPlace:    {"where", "o dau", "где", "куда"},
	SeeksPerson:   {"who", "la ai", "ai la", "кто", "кому"},
	SeeksReason:   {"why", "tai sao", "vi sao", "почему", "зачем"},
	SeeksManner:   {"how", "lam sao", "the nao", "как"},
	SeeksThing:    {"what", "whats", "which", "la gi", "что", "какой", "какая", "какие"},
}

// figureWords say what is sought where the question words leave that open, as in "What is the price?".
//
//nolint:exhaustive // Only these two are answered by a figure.
var figureWords = map[Sought][]string{
	SeeksTime:   {"date", "deadline", "due", "han nop", "дата", "срок", "дедлайн"},
	SeeksAmount: {"cost", "costs", "price", "fee", "hoc phi", "chi phi", "стоит", "цена", "стоимость"},
}

// fillers are the words that two wordings of one question may differ by. They are far fewer than
// the stop words, since "How do I log in?" does not ask what "How do I log out?" does.
var fillers = setOf(`
	a an the is are s do does will be my our please hi hello hey thanks sorry
	vay nhe ah oi
	а ли же будет пожалуйста подскажите скажите здравствуйте привет извините спасибо`)

// IsFiller reports whether a word, given in lower case and with no accents, adds nothing to a question.
func IsFiller(word string) bool { return fillers[word] }

// SoughtBy returns what a question seeks, and its words without the question words. They are in lower case and have no accents.
func SoughtBy(words []string) (sought Sought, rest []string) {
	sought, at, length := firstPhrase(words, questionWords)
	rest = slices.Concat(words[:at], words[at+length:])
	// With no question word, only a heading such as "project deadline" seeks a figure, and "Can I put the deadline off?" does not.
	const headingWordsMax = 3
	if sought == SeeksThing || sought == "" && len(rest) <= headingWordsMax {
		if figure, _, _ := firstPhrase(rest, figureWords); figure != "" {
			return figure, rest
		}
	}
	return sought, rest
}

// firstPhrase finds the first of a table's phrases among some words, and of two that start together the longer.
func firstPhrase(words []string, table map[Sought][]string) (found Sought, at, length int) {
	text := " " + strings.Join(words, " ") + " "
	first := len(text)
	for sought, phrases := range table {
		for _, phrase := range phrases {
			start := strings.Index(text, " "+phrase+" ")
			phraseLength := 1 + strings.Count(phrase, " ")
			if start >= 0 && (start < first || start == first && phraseLength > length) {
				found, first, length = sought, start, phraseLength
				at = strings.Count(text[:start], " ")
			}
		}
	}
	return found, at, length
}
