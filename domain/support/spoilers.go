package support

import (
	"slices"
	"strings"

	"stepwell/domain/course"
	"stepwell/domain/pattern"
	"stepwell/domain/record"
	"stepwell/domain/search"
	"stepwell/domain/wording"
)

// resemblanceMin is the share of a prompt's words that make a text be about that question.
const resemblanceMin = 0.5

// Talk is a reply together with what the learner has said before it.
type Talk struct {
	Learner []string
	Reply   string
}

// SaidIn returns a learner's question to support, and their earlier ones.
func SaidIn(request *record.Support) []string {
	texts := []string{request.Question}
	for _, turn := range request.Dialogue {
		if turn.From == "learner" {
			texts = append(texts, turn.Text)
		}
	}
	return texts
}

// greeting matches an exclamation of a word or two that opens a text, if a sentence follows.
var greeting = pattern.Lazy(`^¡?\pL+(?: \pL+)?!\s+(\S+(?:\s+\S+){2})`)

// afterGreeting returns the reply without the greeting that it may open with.
func (t Talk) afterGreeting() string { return greeting().ReplaceAllString(t.Reply, "$1") }

// About returns the course's questions that the talk resembles. Only their keys are looked for in
// the reply, since any harmless sentence holds some question's key.
func (t Talk) About(c *course.Course) []*course.Question {
	said := newHaystack(strings.Join(t.Learner, "\n") + "\n" + t.Reply)
	resembles := func(p prompt) bool {
		// Nothing tells a prompt with no terms from other talk, so it is taken to be asked about.
		return len(p.terms) == 0 || said.shareOf(p) >= resemblanceMin || said.quotes(p)
	}

	var found []*course.Question
	for _, id := range c.QuestionIDs() {
		if slices.ContainsFunc(promptsOf(id, c), resembles) {
			found = append(found, c.Question(id))
		}
	}
	return found
}

// prompt is a question's prompt in one language, cut up for comparing.
type prompt struct {
	language *wording.Language
	terms    []string
	letters  string
}

// placeholder is where a template's prompt has a value, which differs from one learner to the next.
var placeholder = pattern.Lazy(`\{\{.*?\}\}`)

func readPrompt(t course.Translation) prompt {
	language := search.GuessLanguage(t.Words)
	terms := search.Terms(placeholder().ReplaceAllString(t.Words, " "), language)
	return prompt{language: language, terms: terms, letters: lettersOf(t.Words)}
}

type promptsKey string

func promptsOf(questionID string, c *course.Course) []prompt {
	return course.Derived(c, promptsKey(questionID), func() []prompt {
		var prompts []prompt
		for _, translation := range c.Question(questionID).Prompt {
			prompts = append(prompts, readPrompt(translation))
		}
		return prompts
	})
}

// haystack is a text in which prompts are looked for.
type haystack struct {
	text    string
	letters string
	// Stems depend on the language, so the text is cut once for each language that a prompt has.
	termsIn map[*wording.Language][]string
}

func newHaystack(text string) haystack {
	return haystack{text: text, letters: lettersOf(text), termsIn: map[*wording.Language][]string{}}
}

// shareOf returns the share of a prompt's terms that the text has. The prompt must have some.
func (t haystack) shareOf(p prompt) float64 {
	if _, cut := t.termsIn[p.language]; !cut {
		t.termsIn[p.language] = search.Terms(t.text, p.language)
	}
	found := 0
	for _, term := range p.terms {
		if _, has := slices.BinarySearch(t.termsIn[p.language], term); has {
			found++
		}
	}
	return float64(found) / float64(len(p.terms))
}

// quotes finds a pasted prompt even in a script that has no spaces to cut words at.
func (t haystack) quotes(p prompt) bool { return strings.Contains(t.letters, p.letters) }

func lettersOf(text string) string { return strings.Join(search.Words(text), "") }
