package support

import (
	"cmp"
	"slices"

	"stepwell/domain/answer"
	"stepwell/domain/course"
	"stepwell/domain/lesson"
	"stepwell/domain/record"
	"stepwell/domain/search"
	"stepwell/domain/wording"
)

// passagesVettedMax bounds the work of looking for keys, which is done anew for each passage.
const passagesVettedMax = 6

// Lessons is what support may quote to one learner.
type Lessons struct {
	Course *course.Course
	Voice  wording.Voice
	// IsOpen reports whether the learner may read a lesson now.
	IsOpen func(*course.Task) bool
	// Secret returns the questions whose keys a text must not hold.
	Secret func(text string) ([]*course.Question, error)
}

// Advise returns what the open lessons have on a question: the passage that clearly answers it, if any does, and those that come near.
func (l Lessons) Advise(question string) (record.Advice, error) {
	index := l.index()
	matches := l.matches(index, question)
	var advice record.Advice
	for i, match := range matches[:min(len(matches), passagesVettedMax)] {
		passage := index.passages[match.Entry]
		related := l.relatedOf(passage)
		quoted := related.Title + "\n" + related.Text
		secret, err := l.Secret(quoted)
		switch {
		case err != nil:
			return record.Advice{}, err
		case answer.Leaks(quoted, secret...):
			continue
		case i == 0 && teaches(match) && isClear(matches):
			advice.Found = l.answerFrom(passage)
		default:
			advice.Near = append(advice.Near, record.Near{Related: related, Score: match.Score})
		}
	}
	return advice, nil
}

// Passages returns the few passages that come nearest to a question. They hold no key to the secret questions, nor to these others.
func (l Lessons) Passages(question string, others []*course.Question) ([]lesson.Passage, error) {
	index := l.index()
	matches := l.matches(index, question)
	var passages []lesson.Passage
	for _, match := range matches[:min(len(matches), relatedMax)] {
		passage := index.passages[match.Entry]
		secret, err := l.Secret(passage.Text)
		if err != nil {
			return nil, err
		}
		if !answer.Leaks(passage.Text, slices.Concat(secret, others)...) {
			passages = append(passages, passage)
		}
	}
	return passages, nil
}

func (l Lessons) matches(index lessonIndex, question string) []search.Match {
	isOutOfReach := func(m search.Match) bool {
		return !isNearPassage(m) || !l.IsOpen(l.Course.Task(index.passages[m.Entry].TaskID))
	}
	return slices.DeleteFunc(index.words.Search(question), isOutOfReach)
}

func (l Lessons) titleOf(p lesson.Passage) string { return l.Voice.Name(l.Course.Task(p.TaskID).Title) }

func (l Lessons) answerFrom(p lesson.Passage) *record.Answer {
	text := l.Voice.Say(wording.FromLesson, l.titleOf(p)) + "\n\n" + p.Text
	return &record.Answer{Text: wording.Shorten(text, AnswerRunesMax), Sources: []string{"lesson:" + p.TaskID}}
}

func (l Lessons) relatedOf(p lesson.Passage) record.Related {
	title := l.titleOf(p)
	if p.Section != "" && p.Section != title {
		title += ": " + p.Section
	}
	return record.Related{Title: title, Text: wording.Shorten(p.Text, AnswerRunesMax), TaskID: p.TaskID}
}

// lessonIndex holds all of a course's lessons in one language, so that every learner who reads them in it shares it.
type lessonIndex struct {
	passages []lesson.Passage
	words    *search.Index
}

type lessonIndexKey wording.Voice

func (l Lessons) index() lessonIndex {
	return course.Derived(l.Course, lessonIndexKey(l.Voice), func() lessonIndex {
		var passages []lesson.Passage
		for i := range l.Course.Tasks {
			if task := &l.Course.Tasks[i]; task.Type == course.Lesson {
				passages = append(passages, lesson.Passages(task, l.Voice)...)
			}
		}
		var entries []search.Entry
		for _, p := range passages {
			entries = append(entries, search.Entry{Title: cmp.Or(p.Section, l.titleOf(p)), Text: p.Text})
		}
		return lessonIndex{passages: passages, words: search.NewIndex(entries)}
	})
}
