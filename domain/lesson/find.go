package lesson

import (
	"strings"

	"stepwell/domain/course"
	"stepwell/domain/search"
	"stepwell/domain/wording"
)

// rivalShare is how much of the best passage's hold on a point another needs, to be about it too.
const rivalShare = 0.75

// On returns the lessons that teach an indicator, in the author's order.
func On(c *course.Course, indicator string) []*course.Task {
	var lessons []*course.Task
	for _, task := range c.TasksOn(indicator) {
		if task.Type == course.Lesson {
			lessons = append(lessons, task)
		}
	}
	return lessons
}

// Find returns the passages of an indicator's lessons that are about a point, the best first.
// The point is given as an author's texts, such as a prompt and its key.
func Find(c *course.Course, indicator string, point []course.Text, voice wording.Voice) []Passage {
	lessons := On(c, indicator)
	if len(lessons) == 0 {
		return nil
	}
	key := indexKey{indicator: indicator}
	for _, task := range lessons {
		key.locales += string(localeOf(task.Body, voice)) + " "
	}
	found := course.Derived(c, key, func() indexed { return indexLessons(lessons, voice) })

	// A question may be translated where its lesson is not, and words match only within a language.
	asLesson := wording.Voice{Locale: localeOf(lessons[0].Body, voice), Fallback: c.Language}
	matches := found.index.Search(strings.Join(asLesson.ReadAll(point), "\n"))
	var passages []Passage
	for _, match := range matches {
		if match.SharedWords >= sharedWordsMin && match.Covers >= rivalShare*matches[0].Covers {
			passages = append(passages, found.passages[match.Entry])
		}
	}
	return passages
}

// sharedWordsMin keeps a passage from being quoted for one word that it happens to have.
const sharedWordsMin = 2

// indexed is the lessons on one indicator, cut and indexed. It is made once for a course version,
// and only for an indicator that somebody has needed it for.
type indexed struct {
	passages []Passage
	index    *search.Index
}

// indexKey names the translations and not the learner's locale, so that all who read the same texts share an index.
type indexKey struct{ indicator, locales string }

func indexLessons(lessons []*course.Task, voice wording.Voice) indexed {
	var passages []Passage
	var entries []search.Entry
	for _, task := range lessons {
		for _, passage := range Passages(task, voice) {
			passages = append(passages, passage)
			entries = append(entries, search.Entry{Text: passage.Section + "\n" + passage.Text})
		}
	}
	return indexed{passages: passages, index: search.NewIndex(entries)}
}

// localeOf returns the locale of the translation that a learner reads.
func localeOf(text course.Text, voice wording.Voice) course.Locale {
	read := voice.Read(text)
	for _, translation := range text {
		if translation.Words == read {
			return translation.Locale
		}
	}
	return ""
}
