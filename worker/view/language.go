package view

import (
	"cmp"
	"strings"

	"stepwell/domain/attempt"
	"stepwell/domain/course"
	"stepwell/domain/wording"
)

// languageOf returns the language in which a voice reads an author's text, or "" if there is no text.
func languageOf(text course.Text, c *course.Course, voice wording.Voice) course.Locale {
	if len(text) == 0 {
		return ""
	}
	return cmp.Or(text.Pick(voice.Locale, voice.Fallback).Locale, c.Language)
}

// languageOfTask returns the language of a task's main text. What the agent makes up is in the learner's, and has "".
func languageOfTask(sitting attempt.Sitting, voice wording.Voice) course.Locale {
	task, c := sitting.Task, sitting.Course
	if course.IsMadeUp(task.ID) {
		return ""
	}
	return cmp.Or(languageOf(task.Body, c, voice), languageOf(task.Objective, c, voice), languageOf(task.Title, c, voice))
}

// languageOfQuestion returns the language of a question's prompt, or "" if the agent wrote it.
func languageOfQuestion(q *course.Question, sitting attempt.Sitting, voice wording.Voice) course.Locale {
	if strings.HasPrefix(sitting.Task.ID, course.ExplainPrefix) {
		return ""
	}
	return languageOf(q.Prompt, sitting.Course, voice)
}
