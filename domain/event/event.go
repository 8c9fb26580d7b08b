// Package event holds what learners and mentors can tell the agent: the types of event, who may
// send each, and the shape of their data.
package event

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/domain/calendar"
	"stepwell/domain/document"
	"stepwell/domain/encode"
	"stepwell/domain/fault"
	"stepwell/domain/record"
	"stepwell/domain/spelling"
	"stepwell/domain/validate"
)

const taskIDBytesMax = 1024

// Event is the only way in for a caller: no route writes the model.
type Event struct {
	ID            string `json:"id"`
	Type          Type   `json:"type" doc:"required"`
	TaskID        string `json:"taskId,omitempty"`
	Attempt       *int   `json:"attempt,omitempty"`
	CourseVersion *int   `json:"courseVersion,omitempty"`
	// OccurredAt is the client's word. It is kept, and never acted on.
	OccurredAt calendar.Time   `json:"occurredAt,omitempty"`
	Data       json.RawMessage `json:"data,omitempty"`
	Actor      record.Actor    `json:"actor" doc:"-"`
	// FromRoster marks the PROFILE_UPDATED that holds the cells which a roster has changed.
	FromRoster bool `json:"fromRoster,omitempty" doc:"-"`
}

// Parse reads an event's envelope and checks that actor may send it. Its data is read by Read.
func Parse(body []byte, actor record.Actor) (*Event, error) {
	e := &Event{Actor: actor}
	if err := document.Unmarshal(body, e); err != nil {
		return nil, err
	}
	if err := e.admit(); err != nil {
		return nil, err
	}
	return e, nil
}

// admit checks the envelope, the sender and the size.
func (e *Event) admit() error {
	if err := e.checkEnvelope(); err != nil {
		return err
	}
	terms := termsOf[e.Type]
	if !terms.sender.includes(e.Actor.Role) {
		return fault.New(fault.Forbidden, "forbidden", "%s is sent by a %s", e.Type, terms.sender)
	}
	if len(e.Data) > terms.bytesMax {
		return fault.New(fault.TooLarge, "too_large", "the data of %s may have at most %d bytes", e.Type, terms.bytesMax)
	}
	return nil
}

// ParseQuestion reads a request to support as the event that it is recorded as.
func ParseQuestion(body []byte, actor record.Actor) (*Event, error) {
	var question struct {
		ID   string `json:"id"`
		Text string `json:"text" doc:"required"`
	}
	if err := document.Unmarshal(body, &question); err != nil {
		return nil, err
	}
	if err := checkNote("text", question.Text); err != nil {
		return nil, err
	}
	envelope := map[string]any{"id": question.ID, "type": SupportAsked, "data": Note{Text: question.Text}}
	return Parse(encode.JSON(envelope), actor)
}

func (e *Event) checkEnvelope() error {
	var r validate.Report
	if e.ID != "" {
		r.ID("id", e.ID)
	}
	if len(e.TaskID) > taskIDBytesMax {
		r.Add("taskId", fault.TooLong, "is too long to be a task's id")
	}
	if _, known := termsOf[e.Type]; !known {
		name := string(e.Type)
		r.Add("type", fault.UnknownID, "%s is not a type of event%s", fault.Quote(name), spelling.Suggest(name, Types()))
	}
	return r.Err()
}

// Read returns an event's data, which has one of the types of this package.
func Read[Data any](e *Event) (Data, error) {
	var data Data
	var d document.Decoder
	d.Decode("data", e.data(), &data)
	if err := d.Err(); err != nil {
		return data, err
	}
	if checked, ok := any(data).(interface{ check() error }); ok {
		return data, checked.check()
	}
	return data, nil
}

func (e *Event) data() gjson.Result { return gjson.Parse(cmp.Or(string(e.Data), "{}")) }

// Canonical returns what two sendings of one event have in common, however each was spaced or ordered.
func (e *Event) Canonical() []byte {
	envelope := *e
	envelope.ID = ""
	envelope.Data = nil
	envelope.Actor = record.Actor{}
	return encode.AppendCanonical(encode.JSON(envelope), e.data())
}

// FromStaff reports whether a mentor, an owner or the admin sent the event.
func (e *Event) FromStaff() bool { return e.Actor.Role != record.Learner }

// ShowsActivity reports whether the event is the learner's own doing, even if the admin passed it on.
func (e *Event) ShowsActivity() bool { return termsOf[e.Type].sender == learner || !e.FromStaff() }

// EndsIdleness reports whether the event shows that the learner is still at the course. Unsubscribing
// does not, and must not hide a learner who has given up from their mentor.
func (e *Event) EndsIdleness() bool { return e.ShowsActivity() && e.Type != MailChosen }

// IsWork reports whether the event is one that only a running course takes from a learner.
func (e *Event) IsWork() bool { return slices.Contains(work, e.Type) }

var work = []Type{
	TaskStarted, TaskAbandoned, WorkSaved, QuizCompleted, TaskSubmitted, WebsitePublished, HintRequested, StepAnswered,
	SolutionRequested, AppealRequested, ReflectionSubmitted, SupportAsked, SupportRated, TutorAsked, RunRequested,
}

// ForLearner returns the event without what staff write for each other, or nil if that is all it is.
func (e *Event) ForLearner() *Event {
	if termsOf[e.Type].sender != mentor {
		return e
	}
	if e.Type == TicketClaimed {
		return nil
	}
	kept := map[string]json.RawMessage{}
	for _, key := range learnerReads[e.Type] {
		if value := e.data().Get(key); value.Exists() {
			kept[key] = json.RawMessage(value.Raw)
		}
	}
	shown := *e
	shown.Data = encode.JSON(kept)
	return &shown
}

// learnerReads holds the keys of a mentor's event that the learner may read. Any other is for staff.
//
//exhaustive:ignore
var learnerReads = map[Type][]string{
	MentorGraded:     {"evaluationId", "marks", "comment"},
	MentorObserved:   {"indicator", "score"},
	MentorReplied:    {"text"},
	DeadlineExtended: {"due"},
	Announced:        {"text"},
}

// Unwrapped returns an event's refusal with its fields named as in a request that has no "data" around them.
func Unwrapped(err error) error {
	if refusal := fault.As(err); refusal != nil {
		for i, problem := range refusal.Problems {
			refusal.Problems[i].Path = strings.TrimPrefix(problem.Path, "data.")
		}
		refusal.Detail = strings.TrimPrefix(refusal.Detail, "data.")
	}
	return err
}
