package oatutor

import (
	"encoding/json"

	"github.com/tidwall/gjson"

	"stepwell/domain/course"
)

// These are the records of a tree's JSON files, with the fields that a course has a use for.

// coursePlan is one book.
type coursePlan struct {
	Name     string       `json:"courseName"`
	Language string       `json:"language"`
	Source   string       `json:"courseOER"`
	Licence  string       `json:"courseLicense"`
	Lessons  []lessonPlan `json:"lessons"`
}

// locale returns the book's language, or English if it names none.
func (p coursePlan) locale() course.Locale {
	// OATutor calls Swedish by its country's code, which as a language tag is Northern Sami.
	if p.Language == "se" {
		return "sv"
	}
	locale, err := course.ParseLocale(p.Language)
	if err != nil {
		return "en"
	}
	return locale
}

type lessonPlan struct {
	ID         string                     `json:"id"`
	Name       string                     `json:"name"`   // It is like "Lesson 1.2".
	Topics     string                     `json:"topics"` // It is the title.
	Objectives map[string]json.RawMessage `json:"learningObjectives"`
}

// common is what problems, steps and hints may all have.
type common struct {
	Source  string `json:"oer"`
	Licence string `json:"license"`
	// Variables gives the values that @{name} may stand for.
	Variables map[string][]scalar `json:"variabilization"`
	// Descriptions gives alternative texts by the names of figures.
	Descriptions json.RawMessage `json:"figureAlts"`
}

type problem struct {
	common
	Title    scalar `json:"title"`
	Body     scalar `json:"body"`
	Book     string `json:"courseName"`
	Lesson   scalar `json:"lesson"`
	LessonID string `json:"lessonId"`
}

// asking is how a step or a scaffold is answered.
type asking struct {
	ProblemType string   `json:"problemType"`
	AnswerType  string   `json:"answerType"`
	Choices     []scalar `json:"choices"`
	Validator   string   `json:"answerValidator"`
	Several     struct {
		Parts []labelledKey `json:"parts"`
	} `json:"multiAnswer"`
}

type labelledKey struct {
	Label      scalar   `json:"label"`
	AnswerType string   `json:"answerType"`
	Keys       []scalar `json:"answers"`
}

type step struct {
	common
	asking
	ID    string   `json:"id"`
	Title scalar   `json:"stepTitle"`
	Body  scalar   `json:"stepBody"`
	Keys  []scalar `json:"stepAnswer"`
}

// hint is one entry of a pathway. A scaffold is a hint that asks something.
type hint struct {
	common
	asking
	ID    string   `json:"id"`
	Type  string   `json:"type"`
	Title scalar   `json:"title"`
	Text  scalar   `json:"text"`
	Keys  []scalar `json:"hintAnswer"`
	// Dependencies names the hints to see first, by their ids or by their places in the list.
	Dependencies []scalar `json:"dependencies"`
	Nested       []hint   `json:"subHints"`
}

// scalar is a text. The trees are made from spreadsheets, so it may be written as a number or a truth value.
type scalar string

// UnmarshalJSON implements json.Unmarshaler.
func (s *scalar) UnmarshalJSON(data []byte) error {
	*s = scalar(gjson.ParseBytes(data).String())
	return nil
}
