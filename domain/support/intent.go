package support

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"stepwell/domain/course"
	"stepwell/domain/search"
	"stepwell/domain/wording"
)

// Words is what a learner wrote, in the form that cues are looked for in: plain words, each with a space on both sides.
type Words string

// Read puts a learner's text into that form.
func Read(text string) Words { return Words(" " + strings.Join(search.Words(text), " ") + " ") }

func (w Words) show(cue wording.Cue) bool { return cue.In(string(w)) }

// LosesHeart reports whether the learner says that they are lost or giving up.
func (w Words) LosesHeart() bool { return w.show(wording.FeelsLost) || w.GivesUp() }

// GivesUp reports whether the learner says that they are giving up.
func (w Words) GivesUp() bool { return w.show(wording.GivesUp) && !w.show(wording.GoesOn) }

// WantsPerson reports whether the learner asks for one.
func (w Words) WantsPerson() bool { return w.show(wording.WantsPerson) }

// questionNumber returns the 2 of "question 2", or zero if no question is named.
func (w Words) questionNumber() int {
	digits := strings.TrimFunc(wording.NamesQuestion.Find(string(w)), func(r rune) bool { return !unicode.IsDigit(r) })
	number, _ := strconv.Atoi(digits)
	return number
}

// taskType returns the type of task that the learner names, or "".
func (w Words) taskType() course.TaskType {
	switch {
	case w.show(wording.NamesProject):
		return course.Project
	case w.show(wording.NamesQuiz):
		return course.Quiz
	default:
		return ""
	}
}

// tasksMeant returns a filter for the tasks that a question about the learner's own record may mean. It returns nil
// if the question has a word that is neither about studying nor in a task's title. That keeps the cues narrow:
// "Why does my image fail to load?" and "When is my payment due?" are about something else.
func tasksMeant(question string, c *course.Course) func(*course.Task) bool {
	words := Read(question)
	wanted := words.taskType()
	hasType := func(task *course.Task) bool { return wanted == "" || task.Type == wanted }
	subject := subjectOf(question)

	isCalledSo := func(title course.Translation) bool {
		if len(subject) == 0 {
			// A title such as "Final exam" has no subject of its own, so only the whole of it tells.
			return strings.Contains(string(words), string(Read(title.Words)))
		}
		name := subjectOf(title.Words)
		isForeign := func(term string) bool { return !slices.Contains(name, term) }
		// A small part of a title may be there by chance, unless the learner says that a task is meant.
		return !slices.ContainsFunc(subject, isForeign) && (wanted != "" || 2*len(subject) > len(name))
	}
	named := map[string]bool{}
	for i := range c.Tasks {
		if task := &c.Tasks[i]; hasType(task) && slices.ContainsFunc(task.Title, isCalledSo) {
			named[task.ID] = true
		}
	}
	switch {
	case len(named) > 0:
		return func(task *course.Task) bool { return named[task.ID] }
	case len(subject) == 0:
		return hasType
	default:
		return nil
	}
}

// subjectOf returns the terms of a text, other than numbers and the words that any talk of studying has.
func subjectOf(text string) []string {
	isGeneral := func(word string) bool {
		return wording.AboutStudy.In(word) || !strings.ContainsFunc(word, unicode.IsLetter)
	}
	words := slices.DeleteFunc(search.Words(text), isGeneral)
	return search.Terms(strings.Join(words, " "), search.GuessLanguage(text))
}
