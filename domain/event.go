package domain

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"github.com/tidwall/gjson"

	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/encode"
	"stepwell/domain/fault"
	"stepwell/domain/record"
	"stepwell/domain/spelling"
)

// Limits on an event.
const (
	SubmissionBytesMax = 512 << 10 // the data of a quiz or a project
	DataBytesMax       = 64 << 10  // of any other event
	NoteRunesMax       = 5000      // a reflection, an appeal, a mentor's words

	taskIDBytesMax = 1024
)

// EventType says what happened.
type EventType string

// The types of event.
const (
	TaskStarted         EventType = "TASK_STARTED"
	TaskAbandoned       EventType = "TASK_ABANDONED"
	WorkSaved           EventType = "WORK_SAVED"
	QuizCompleted       EventType = "QUIZ_COMPLETED"
	TaskSubmitted       EventType = "TASK_SUBMITTED"
	WebsitePublished    EventType = "WEBSITE_PUBLISHED"
	HintRequested       EventType = "HINT_REQUESTED"
	FeedbackViewed      EventType = "FEEDBACK_VIEWED"
	AppealRequested     EventType = "APPEAL_REQUESTED"
	ReflectionSubmitted EventType = "REFLECTION_SUBMITTED"
	ProfileUpdated      EventType = "PROFILE_UPDATED"
	SupportAsked        EventType = "SUPPORT_ASKED"
	Paused              EventType = "PAUSED"
	Resumed             EventType = "RESUMED"
	Withdrawn           EventType = "WITHDRAWN"
	DeadlineMissed      EventType = "DEADLINE_MISSED"
	CourseCheckpoint    EventType = "COURSE_CHECKPOINT"
	TicketClaimed       EventType = "TICKET_CLAIMED"
	MentorGraded        EventType = "MENTOR_GRADED"
	MentorObserved      EventType = "MENTOR_OBSERVED"
	MentorReplied       EventType = "MENTOR_REPLIED"
)

// route says who may send a type of event, besides the admin, and what handles it.
type route struct {
	sender record.Role // empty for both learner and mentor
	handle func(*turn, *Event) error
}

var routes = map[EventType]route{
	TaskStarted:         {record.Learner, (*turn).startTask},
	TaskAbandoned:       {record.Learner, (*turn).abandonTask},
	WorkSaved:           {record.Learner, (*turn).saveWork},
	QuizCompleted:       {record.Learner, (*turn).completeQuiz},
	TaskSubmitted:       {record.Learner, (*turn).submitTask},
	WebsitePublished:    {record.Learner, (*turn).publishWebsite},
	HintRequested:       {record.Learner, (*turn).requestHint},
	FeedbackViewed:      {record.Learner, (*turn).viewFeedback},
	AppealRequested:     {record.Learner, (*turn).appeal},
	ReflectionSubmitted: {record.Learner, (*turn).reflect},
	ProfileUpdated:      {"", (*turn).updateProfile},
	SupportAsked:        {record.Learner, (*turn).askSupport},
	Paused:              {"", (*turn).pause},
	Resumed:             {"", (*turn).resume},
	Withdrawn:           {record.Mentor, (*turn).withdraw},
	DeadlineMissed:      {record.Mentor, (*turn).missDeadline},
	CourseCheckpoint:    {record.Mentor, (*turn).checkpoint},
	TicketClaimed:       {record.Mentor, (*turn).claimTicket},
	MentorGraded:        {record.Mentor, (*turn).mentorGraded},
	MentorObserved:      {record.Mentor, (*turn).mentorObserved},
	MentorReplied:       {record.Mentor, (*turn).mentorReplied},
}

// EventTypes returns the name of every type of event, sorted.
func EventTypes() []string {
	var names []string
	for _, kind := range slices.Sorted(maps.Keys(routes)) {
		names = append(names, string(kind))
	}
	return names
}

// Event is the only way in for a caller: no route writes the model.
type Event struct {
	ID            string          `json:"id"`
	Type          EventType       `json:"type" doc:"required"`
	TaskID        string          `json:"taskId,omitempty"`
	Attempt       *int            `json:"attempt,omitempty"`
	CourseVersion *int            `json:"courseVersion,omitempty"`
	OccurredAt    calendar.Time   `json:"occurredAt,omitempty"` // the client's word, kept and never acted on
	Data          json.RawMessage `json:"data,omitempty"`
	Actor         record.Actor    `json:"actor" doc:"-"`
}

// ParseEvent reads an event's envelope and checks that actor may send it. Step reads its data.
func ParseEvent(body []byte, actor record.Actor) (*Event, error) {
	e := &Event{Actor: actor}
	if err := document.Unmarshal(body, e); err != nil {
		return nil, err
	}
	var problems fault.Problems
	if err := course.CheckID(e.ID); err != nil && e.ID != "" {
		problems.AddError("id", err)
	}
	if len(e.TaskID) > taskIDBytesMax {
		problems.Add("taskId", fault.TooLong, "is too long to be a task's id")
	}
	route, known := routes[e.Type]
	if !known {
		problems.Add("type", fault.UnknownID, "%s is not a type of event%s", fault.Quote(string(e.Type)), spelling.Suggest(string(e.Type), EventTypes()))
	}
	if err := problems.Err(); err != nil {
		return nil, err
	}
	if actor.Role != record.Admin && route.sender != "" && route.sender != actor.Role {
		return nil, fault.New(fault.Forbidden, "forbidden", "%s is sent by a %s", e.Type, route.sender)
	}
	if limit := e.dataBytesMax(); len(e.Data) > limit {
		return nil, fault.New(fault.TooLarge, "too_large", "the data of %s may have at most %d bytes", e.Type, limit)
	}
	return e, nil
}

func (e *Event) dataBytesMax() int {
	if e.Type == QuizCompleted || e.Type == TaskSubmitted || e.Type == MentorGraded {
		return SubmissionBytesMax
	}
	return DataBytesMax
}

// Canonical returns what two sendings of one event have in common, however each was spaced or ordered.
func (e *Event) Canonical() []byte {
	envelope := *e
	envelope.ID, envelope.Data, envelope.Actor = "", nil, record.Actor{}
	return encode.AppendCanonical(encode.JSON(envelope), e.data())
}

// FromStaff reports whether a mentor or the admin sent the event.
func (e *Event) FromStaff() bool { return e.Actor.Role != record.Learner }

func (e *Event) data() gjson.Result { return gjson.Parse(cmp.Or(string(e.Data), "{}")) }

func (e *Event) read(target any) error {
	var d document.Decoder
	d.Decode("data", e.data(), target)
	return d.Err()
}

// readText reads data that is a text and nothing else.
func (e *Event) readText() (string, error) {
	var data struct {
		Text string `json:"text" doc:"required"`
	}
	if err := e.read(&data); err != nil {
		return "", err
	}
	return data.Text, checkNote("data.text", data.Text)
}

func (t *turn) receive(e *Event) error {
	route := routes[e.Type]
	if route.sender == record.Learner || e.Actor.Role == record.Learner {
		t.Watch.Saw(t.At)
		t.Reviews.Saw(t.At)
	}
	return route.handle(t, e)
}

func checkNote(path, text string) error {
	var problems fault.Problems
	checkText(&problems, path, text, NoteRunesMax)
	return problems.Err()
}
