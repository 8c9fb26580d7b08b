package feedback

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"stepwell/domain/answer"
	"stepwell/domain/course"
)

const (
	// runWords in a row from a reference answer are a quotation of it.
	runWords = 6
	// retoldShare of a reference answer's own words are a paraphrase of it.
	retoldShare = 0.7
	stemRunes   = 5
)

// token is a word, a number with its marks, or a piece of code such as <h1> or !=.
var token = regexp.MustCompile(`-?\pN+(?:[.,/]\pN+)*|</?[\pL\pN]+>|[\pL\pM\pN]+|[#$%&*+<=>@^|~]+`)

func tokens(text string) []string {
	return token.FindAllString(answer.Fold(text, answer.Folding{}), -1)
}

// Leaks reports whether a text that an LLM wrote gives away the answer to any of the questions.
// It errs toward yes: all that is lost then is the LLM's wording.
func Leaks(text string, questions ...*course.Question) bool {
	said := tokens(text)
	return slices.ContainsFunc(questions, func(q *course.Question) bool { return leaks(said, q) })
}

func leaks(said []string, q *course.Question) bool {
	says := func(phrase string) bool { return holdsRun(said, tokens(phrase)) }
	saysAny := func(text course.Text) bool {
		return slices.ContainsFunc(text, func(t course.Translation) bool { return says(t.Words) })
	}
	switch q.Type {
	case course.Choice, course.Multi:
		return slices.ContainsFunc(q.Key.Options, func(id string) bool {
			return saysAny(q.Option(id).Text) || slices.ContainsFunc(optionLeads, func(lead string) bool { return says(lead + " " + id) })
		})
	case course.Boolean:
		return saysAny(q.Prompt) || slices.ContainsFunc(verdicts, says)
	case course.Number:
		return slices.ContainsFunc(said, func(word string) bool { return isRightNumber(word, q) })
	case course.ShortText:
		accepted := func(a course.Alternative) bool { return a.Score > 0 && says(string(a.Answer)) }
		return slices.ContainsFunc(q.Key.Texts, func(text string) bool {
			return says(text) || q.Wildcards && says(strings.ReplaceAll(text, "*", " "))
		}) || slices.ContainsFunc(q.Alternatives, accepted)
	case course.Match:
		for left, right := range q.Key.Pairs {
			if says(left) && says(right) {
				return true
			}
		}
		return false
	default:
		return slices.ContainsFunc(q.Key.Reference, func(t course.Translation) bool {
			return retells(said, tokens(t.Words), tokens(q.Prompt.In(t.Locale)))
		})
	}
}

var (
	optionLeads = []string{"option", "answer is", "đáp án", "đáp án là", "phương án", "вариант", "ответ"}
	verdicts    = []string{
		"is true",
		"is false",
		"là đúng",
		"là sai",
		"это верно",
		"это неверно",
		"утверждение верно",
		"утверждение неверно",
	}
)

func isRightNumber(word string, q *course.Question) bool {
	return slices.ContainsFunc([]course.Locale{"en", "vi"}, func(locale course.Locale) bool { // either decimal mark
		result, err := answer.Mark(q, []byte(`"`+word+`"`), locale)
		return err == nil && result.Score == 1
	})
}

func holdsRun(said, run []string) bool {
	for i := 0; len(run) > 0 && i+len(run) <= len(said); i++ {
		if slices.Equal(said[i:i+len(run)], run) {
			return true
		}
	}
	return false
}

// retells reports whether said quotes or paraphrases a reference. What the prompt says is no secret.
func retells(said, reference, prompt []string) bool {
	size := min(runWords, len(reference))
	public, spoken := runs(prompt, size), runs(said, size)
	for run := range runs(reference, size) {
		if spoken[run] && !public[run] {
			return true
		}
	}
	asked, used := stems(prompt), stems(said)
	var secret, told float64
	for stem := range stems(reference) {
		if !asked[stem] {
			secret++
			if used[stem] {
				told++
			}
		}
	}
	return secret > 0 && told/secret >= retoldShare
}

func runs(words []string, size int) map[string]bool {
	set := map[string]bool{}
	for i := 0; size > 0 && i+size <= len(words); i++ {
		set[strings.Join(words[i:i+size], " ")] = true
	}
	return set
}

// stems cuts words short so that their endings do not count, and drops the little ones.
func stems(words []string) map[string]bool {
	const runesMin = 4
	set := map[string]bool{}
	for _, word := range words {
		if letters := []rune(word); utf8.RuneCountInString(word) >= runesMin {
			set[string(letters[:min(len(letters), stemRunes)])] = true
		}
	}
	return set
}
