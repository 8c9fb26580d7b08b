// Package xapi tells a learning record store what learners did, as xAPI 1.0.3 statements.
package xapi

import (
	"crypto/sha256"
	"fmt"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/document"
)

const (
	verbs      = "http://adlnet.gov/expapi/verbs/"
	activities = "http://adlnet.gov/expapi/activities/"
)

// A store refuses a null, so whatever may be absent is left out.
type statement struct {
	ID        string        `json:"id,omitempty"`
	Actor     actor         `json:"actor"`
	Verb      verb          `json:"verb"`
	Object    object        `json:"object"`
	Result    *result       `json:"result,omitempty"`
	Context   *setting      `json:"context,omitempty"`
	Timestamp calendar.Time `json:"timestamp"`
}

type actor struct {
	ObjectType string  `json:"objectType"`
	Account    account `json:"account"`
}

type account struct {
	HomePage string `json:"homePage"`
	Name     string `json:"name"`
}

type verb struct {
	ID      string            `json:"id"`
	Display map[string]string `json:"display"`
}

func did(name string) verb { return verb{verbs + name, map[string]string{"en-US": name}} }

type object struct {
	ObjectType string      `json:"objectType"`
	ID         string      `json:"id"`
	Definition *definition `json:"definition,omitempty"`
}

type definition struct {
	Type            string                   `json:"type"`
	Name            map[course.Locale]string `json:"name,omitempty"`
	InteractionType string                   `json:"interactionType,omitempty"`
}

type result struct {
	Score      *score `json:"score,omitempty"`
	Success    *bool  `json:"success,omitempty"`
	Completion bool   `json:"completion,omitempty"`
	Response   string `json:"response,omitempty"`
	Duration   string `json:"duration,omitempty"`
}

type score struct {
	Scaled float64 `json:"scaled"`
	Raw    float64 `json:"raw"`
	Min    float64 `json:"min"`
	Max    float64 `json:"max"`
}

// setting is what the specification calls context.
type setting struct {
	Registration string              `json:"registration"`
	Activities   map[string][]object `json:"contextActivities,omitempty"`
}

// uuid derives an id, so that the same name always gives the same one. It has the layout of version 8.
func uuid(name ...string) string {
	b := sha256.Sum256([]byte(strings.Join(name, "\n")))
	b[6], b[8] = b[6]&0x0f|0x80, b[8]&0x3f|0x80
	return fmt.Sprintf("%x-%x-%x-%x-%x", b[:4], b[4:6], b[6:8], b[8:10], b[10:16])
}

// duration keeps hundredths of a second, which is as fine as the specification goes.
func duration(d calendar.Duration) string {
	return "PT" + strconv.FormatFloat(float64(d/10)/100, 'f', -1, 64) + "S"
}

var interactionTypes = map[course.QuestionType]string{
	course.Choice: "choice", course.Multi: "choice", course.Boolean: "true-false", course.Number: "numeric",
	course.ShortText: "fill-in", course.Match: "matching", course.Open: "long-fill-in",
}

// response writes an answer with the specification's separators.
func response(answer []byte) string {
	given := gjson.ParseBytes(answer)
	if document.IsScalar(given) {
		return document.Scalar(given)
	}
	var items []string
	given.ForEach(func(left, item gjson.Result) bool {
		switch {
		case item.Type == gjson.Null:
		case given.IsObject():
			items = append(items, left.Str+"[.]"+document.Scalar(item))
		default:
			items = append(items, document.Scalar(item))
		}
		return true
	})
	return strings.Join(items, "[,]")
}
