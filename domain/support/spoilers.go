package support

import (
	"regexp"
	"slices"
	"strings"

	"stepwell/domain/course"
	"stepwell/domain/record"
	"stepwell/domain/search"
	"stepwell/domain/wording"
)

// resemblanceMin is the share of a prompt's words that make a text be about that question.
const resemblanceMin = 0.5

// AskedAbout returns the questions that a learner's question, their dialogue or the reply to them is
// about. Only their keys are looked for in the reply: any harmless sentence holds some question's key.
func AskedAbout(request *record.Support, reply string, c *course.Course) []*course.Question {
	said := []string{request.Question, reply}
	for _, turn := range request.Dialogue {
		if turn.From == "learner" {
			said = append(said, turn.Text)
		}
	}
	// Stems depend on the language, so the words are cut once for each language that a prompt has.
	text := strings.Join(said, "\n")
	termsIn := map[*wording.Language][]string{}
	resembles := func(prompt course.Translation) bool {
		language := search.GuessLanguage(prompt.Words)
		if termsIn[language] == nil {
			termsIn[language] = search.Terms(text, language)
		}
		return shareFound(prompt.Words, language, termsIn[language]) >= resemblanceMin || quotes(text, prompt.Words)
	}

	var found []*course.Question
	for _, id := range c.QuestionIDs() {
		if q := c.Question(id); slices.ContainsFunc(q.Prompt, resembles) {
			found = append(found, q)
		}
	}
	return found
}

// placeholder is where a template's prompt has a value, which differs from one learner to the next.
var placeholder = regexp.MustCompile(`\{\{.*?\}\}`)

// shareFound returns the share of a prompt's terms that are among some sorted terms.
func shareFound(prompt string, language *wording.Language, among []string) float64 {
	wanted := search.Terms(placeholder.ReplaceAllString(prompt, " "), language)
	if len(wanted) == 0 {
		// Nothing tells such a prompt from other talk, so it is taken to be asked about.
		return 1
	}
	found := 0
	for _, term := range wanted {
		if _, has := slices.BinarySearch(among, term); has {
			found++
		}
	}
	return float64(found) / float64(len(wanted))
}

// quotes finds a pasted prompt in a script that has no spaces to cut words at.
func quotes(text, prompt string) bool {
	return strings.Contains(strings.Join(search.Words(text), ""), strings.Join(search.Words(prompt), ""))
}
