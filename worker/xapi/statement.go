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
	verbPrefix     = "http://adlnet.gov/expapi/verbs/"
	activityPrefix = "http://adlnet.gov/expapi/activities/"
)

// statement and its parts have the specification's names. A store refuses a null, so whatever may be absent is left out.
type statement struct {
	ID        string            `json:"id,omitempty"`
	Actor     actor             `json:"actor"`
	Verb      verb              `json:"verb"`
	Object    object            `json:"object"`
	Result    *result           `json:"result,omitempty"`
	Context   *statementContext `json:"context,omitempty"`
	Timestamp calendar.Time     `json:"timestamp"`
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

func verbNamed(name string) verb {
	return verb{ID: verbPrefix + name, Display: map[string]string{"en-US": name}}
}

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

type statementContext struct {
	Registration string              `json:"registration"`
	Activities   map[string][]object `json:"contextActivities,omitempty"`
}

// uuid derives a UUID of version 8 from a name, so that the same name always gives the same id.
func uuid(name ...string) string {
	b := sha256.Sum256([]byte(strings.Join(name, "\n")))
	b[6] = b[6]&0x0f | 0x80 // These four bits are the version.
	b[8] = b[8]&0x3f | 0x80 // These two are the variant of RFC 9562.
	return fmt.Sprintf("%x-%x-%x-%x-%x", b[:4], b[4:6], b[6:8], b[8:10], b[10:16])
}

// isoDuration keeps hundredths of a second, which is as fine as the specification goes. It returns "" for no time at all.
func isoDuration(d calendar.Duration) string {
	if d <= 0 {
		return ""
	}
	hundredths := d / (calendar.Second / 100)
	return "PT" + strconv.FormatFloat(float64(hundredths)/100, 'f', -1, 64) + "S"
}

// response writes an answer with the specification's separators: [,] between items, and [.] within a matched pair.
func response(answer []byte) string {
	given := gjson.ParseBytes(answer)
	if document.IsScalar(given) {
		return document.Scalar(given)
	}
	var items []string
	for left, value := range given.ForEach {
		if value.Type == gjson.Null {
			continue
		}
		item := document.Scalar(value)
		if !document.IsScalar(value) {
			// The format has no way to nest, so a part's list or pairs stay JSON.
			item = value.Raw
		}
		if given.IsObject() {
			item = left.Str + "[.]" + item
		}
		items = append(items, item)
	}
	return strings.Join(items, "[,]")
}
