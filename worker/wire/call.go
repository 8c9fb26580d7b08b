// Package wire holds the messages between the edge and a learner's object, and the client that sends them.
//
// During a deploy the two sides may run different releases. So the fields of a message, and the
// names of operations, keep their spelling and their meaning.
package wire

import (
	"encoding/json"
	"net/url"
	"strings"

	"stepwell/domain/cache"
	"stepwell/domain/calendar"
	"stepwell/domain/encode"
	"stepwell/worker/auth"
)

// Op names what an object is to do. It is one of those below, or the name that a route's row gives.
type Op string

// The orders, which the service gives on its own behalf. An object neither checks their caller nor counts them.
const (
	Enrol   Op = "enrol"   // The body is the enrolment.
	Revoke  Op = "revoke"  // It voids the learner's tokens.
	Wake    Op = "wake"    // It revives a learner whose alarm may be lost.
	Regrade Op = "regrade" // The body is a RegradeOrder.
	// CheckEnrolled is refused unless the caller's token is good and opens the course.
	CheckEnrolled Op = "check-enrolled"
	Rebuild       Op = "rebuild"     // The body is the learner's cohort.Seat.
	Forget        Op = "forget"      // The body is the learner's cohort.Seat, and ID is the erased learner.
	Erased        Op = "erased"      // The body is a time, and the reply says whether the learner of that time is erased from the course.
	Watch         Op = "watch"       // The reply is what a live socket is to be told.
	Ping          Op = "ping"        // It only asks for a reply.
	Remove        Op = "remove"      // It erases the record of Call.Learner in Call.Course alone.
	EndPreview    Op = "end-preview" // It erases the learner of a preview.
)

// The parts of routes at the edge that need the learner's object. It checks and counts them as it does routes.
// They have no type, so that the linter does not look for them among the orders.
const (
	CheckToken  = "check-token"  // It is refused if the caller's token is void.
	SignOut     = "sign-out"     // It voids the caller's session and link.
	People      = "GET P"        // It asks who holds the id.
	Goals       = "goals"        // It asks which goals the learner chose.
	ApplyRow    = "apply-row"    // The body is a RowOrder.
	RestorePart = "restore-part" // The body is a part of a school's backup.
)

// Call is a request on its way to a learner's object.
type Call struct {
	Op     Op     `json:"op"`
	Course string `json:"course,omitempty"`
	// Learner is set only on a route that names no course.
	Learner string      `json:"learner,omitempty"`
	Caller  auth.Caller `json:"caller,omitzero"`
	// ID names a task or an evaluation, and Part names something inside that.
	ID       string `json:"id,omitempty"`
	Part     string `json:"part,omitempty"`
	RawQuery string `json:"query,omitempty"`
	// RestoredAt comes with an enrolment, if the school was restored onto this deployment.
	RestoredAt calendar.Time `json:"restoredAt,omitempty"`
	// Body is UTF-8, since nothing else survives the crossing. A body of bytes is in standard base64.
	Body string `json:"-"`
}

// RegradeOrder asks for the answers to one question to be marked again.
type RegradeOrder struct {
	QuestionID string `json:"questionId" doc:"required"`
	DryRun     bool   `json:"dryRun"`
	Credit     bool   `json:"credit"`
	// Version is the one to mark by. An object's isolate may not have heard of it yet.
	Version int `json:"version" doc:"-"`
}

// Encode returns the call as an object reads it.
func (c Call) Encode() string { return frame(c, c.Body) }

// heads saves decoding, since a learner's calls on one route differ only in their bodies.
var heads = cache.New[string, Call](256 << 10)

// DecodeCall reads what a Client has sent.
func DecodeCall(message string) (Call, error) {
	head, body, _ := strings.Cut(message, "\n")
	call, known := heads.Get(head)
	if !known {
		if err := json.Unmarshal([]byte(head), &call); err != nil {
			return Call{}, err
		}
		// The head is copied, or it would keep the body in memory.
		heads.Put(strings.Clone(head), call, len(head))
	}
	call.Body = body
	return call, nil
}

// Query returns the pairs of the query that can be parsed, as net/http does.
func (c Call) Query() url.Values {
	values, _ := url.ParseQuery(c.RawQuery)
	return values
}

// frame puts a body after a line of JSON, so that the body crosses with no escaping.
func frame(head any, body string) string {
	return string(encode.JSON(head)) + "\n" + body
}

func unframe(message string, head any) (body string, err error) {
	line, body, _ := strings.Cut(message, "\n")
	return body, json.Unmarshal([]byte(line), head)
}
