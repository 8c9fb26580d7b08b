package xapi

import (
	"net/url"

	"stepwell/domain/attempt"
	"stepwell/domain/course"
	"stepwell/domain/wording"
)

func (r *report) courseActivity() object {
	return r.activity(r.Course, "", "course", r.Course.Title)
}

func (r *report) taskActivity(p attempt.Paper) object {
	activityType := "assessment"
	if p.Task.Type == course.Lesson {
		activityType = "lesson"
	}
	return r.activity(p.Course, "/tasks/"+url.PathEscape(p.Task.ID), activityType, p.Task.Title)
}

// questionActivity names a question by its id, since a template's prompt differs from one learner to the next.
func (r *report) questionActivity(c *course.Course, id string, questionType course.QuestionType) object {
	question := r.activity(c, "/questions/"+url.PathEscape(id), "cmi.interaction", course.Plain(id))
	question.Definition.InteractionType = interactionType(questionType)
	return question
}

// activity describes the course, or the part of it that is at path, in the course's own language.
func (r *report) activity(c *course.Course, path, activityType string, title course.Text) object {
	name := wording.Voice{Locale: c.Language}.Name(title)
	return object{
		ObjectType: "Activity",
		ID:         r.homePage + "/courses/" + url.PathEscape(c.ID) + path,
		Definition: &definition{Type: activityPrefix + activityType, Name: map[course.Locale]string{c.Language: name}},
	}
}

// interactionType returns the specification's name for a kind of question.
func interactionType(questionType course.QuestionType) string {
	switch questionType {
	case course.Choice, course.Multi:
		return "choice"
	case course.Boolean:
		return "true-false"
	case course.Number:
		return "numeric"
	case course.ShortText, course.Expression:
		return "fill-in"
	case course.Match:
		return "matching"
	case course.Order:
		return "sequencing"
	case course.Parts:
		// The specification's name for steps that each have a response of their own.
		return "performance"
	case course.Open, course.Code:
		return "long-fill-in"
	}
	// The linter names a kind that has no case above, so only a course from a later release gets here.
	return "other"
}
