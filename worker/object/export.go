package object

import (
	"context"
	"encoding/json"
	"net/http"

	"stepwell/domain/calendar"
	"stepwell/domain/cohort"
	"stepwell/domain/enrolment"
	"stepwell/domain/record"
	"stepwell/worker/agent"
	"stepwell/worker/auth"
	"stepwell/worker/paging"
	"stepwell/worker/store"
	"stepwell/worker/view"
	"stepwell/worker/wire"
)

// partBytesMax ends a part of an export.
const partBytesMax = 1 << 20

// exportList is one of the lists that an export has for each course.
type exportList struct {
	name     string
	source   store.List
	pageSize int
	// show returns what a page of stored items adds to the list.
	show func(agent.Learner, []store.Item) ([]any, error)
}

// ticketsList ends with the open tickets. They are read at the same instant as the last resolved one, so that none comes twice.
const ticketsList = "tickets"

var exportLists = []exportList{
	{ticketsList, store.ResolvedTickets, paging.LimitMax, showResolvedTickets},
	{"events", store.Events, paging.LimitMax, forLearner(view.StoredEvent)},
	{"evaluations", store.Evaluations, paging.LimitMax, forLearner(view.StoredEvaluation)},
	{"evidence", store.Evidence, paging.LimitMax, forLearner(view.StoredEvidence)},
	{"messages", store.Messages, paging.LimitMax, forLearner(view.StoredAsIs)},
	{"decisions", store.Decisions, paging.LimitMax, forLearner(view.StoredAsIs)},
	{"reviews", store.Reviews, paging.LimitMax, forLearner(view.StoredAsIs)},
	// Snapshots are large, so they are read for one evaluation at a time.
	{"snapshots", store.Snapshotted, 1, showSnapshots},
	{"drafts", store.Drafts, paging.LimitMax, forLearner(view.StoredAsIs)},
}

// exportPlace says how far an export has come. It is the cursor of the next part.
type exportPlace struct {
	// Course and List count from 0, among the learner's courses and among exportLists.
	Course, List uint16
	// Seq and Index are the store's cursor of the last item that is written.
	Seq, Index uint32
	// InCourse says that the course's head is written, and InList that an item of the list is.
	InCourse, InList bool
	// Of is the course whose learner is meant, if the first request named one.
	Of string `json:",omitempty"`
}

// exporter writes one part of an export.
type exporter struct {
	agent *agent.Agent
	place exportPlace
	out   jsonWriter
}

// Export replies with one part of a JSON document that holds the learner's work in all the courses that the caller's token opens.
// It is meant for the learner's hands, so it shows what they may see, whoever asks for it.
func Export(ctx context.Context, a *agent.Agent, call wire.Call) (wire.Reply, error) {
	e := exporter{agent: a, place: exportPlace{Of: call.Query().Get("course")}}
	if err := paging.ReadPart(call.Query(), &e.place); err != nil {
		return wire.Reply{}, err
	}
	courses, err := exportedCourses(a.Store, call.Caller, e.place.Of)
	if err != nil {
		return wire.Reply{}, err
	}
	if len(courses) == 0 {
		return wire.Reply{}, agent.ErrUnknownLearner
	}
	if int(e.place.Course) >= len(courses) || int(e.place.List) >= len(exportLists) {
		return wire.Reply{}, paging.ForeignPart()
	}

	e.begin(call.Learner)
	for int(e.place.Course) < len(courses) {
		if e.out.text.Len() > partBytesMax {
			return wire.Reply{Status: http.StatusOK, Body: e.out.text.String(), Rest: paging.Cursor(e.place)}, nil
		}
		write := e.writePage
		if !e.place.InCourse {
			write = e.writeHead
		}
		if err := write(ctx, courses[e.place.Course]); err != nil {
			return wire.Reply{}, err
		}
	}
	e.out.endList()
	e.out.endObject()
	return wire.Reply{Status: http.StatusOK, Body: e.out.text.String()}, nil
}

// exportedCourses returns the courses that a token opens. If a course is named, it keeps to those of the person who is in that one.
func exportedCourses(s *store.Store, caller auth.Caller, named string) ([]string, error) {
	enrolments, err := s.Listed()
	if err != nil {
		return nil, err
	}
	var history store.TokenHistory
	if caller.Role == record.Learner {
		history, err = s.Tokens().History(caller.TokenID, caller.LinkID, caller.IssuedAt)
		if err != nil {
			return nil, err
		}
	}
	courses := openedBy(caller, history, enrolments)
	if named == "" {
		return courses, nil
	}
	return within(courses, enrolment.CoursesOf(store.People(enrolments), []string{named})), nil
}

// begin opens the document, or takes it up where the part before stopped.
func (e *exporter) begin(learner string) {
	if e.place != (exportPlace{Of: e.place.Of}) {
		betweenCourses := !e.place.InCourse
		e.out.afterValue = betweenCourses || e.place.InList
		return
	}
	e.out.beginObject()
	e.out.member("exportedAt", e.agent.Now())
	e.out.member("learnerId", learner)
	e.out.beginList("courses")
}

// courseHead is what an export says of a course before its lists.
type courseHead struct {
	member     cohort.Member
	enrolledAt calendar.Time
	learner    view.Learner
	model      view.Model
	// readUntil is how far the learner has read their messages, or zero.
	readUntil calendar.Time
	// platformLink is JSON, or empty if the learner never came by LTI.
	platformLink string
}

// writeHead opens a course, and goes as far as the start of its first list.
func (e *exporter) writeHead(ctx context.Context, course string) error {
	var head courseHead
	err := e.agent.View(ctx, course, func(l agent.Learner) (err error) {
		head, err = readHead(l, course)
		return err
	})
	if err != nil {
		return err
	}
	usage, err := e.agent.DB.Meter().UsageOf(ctx, head.member)
	if err != nil {
		return err
	}
	e.out.beginObject()
	e.out.member("courseId", course)
	e.out.member("enrolledAt", head.enrolledAt)
	e.out.member("learner", head.learner)
	e.out.member("model", head.model)
	if head.readUntil != 0 {
		e.out.member("messagesReadUntil", head.readUntil)
	}
	if head.platformLink != "" {
		e.out.member("lti", json.RawMessage(head.platformLink))
	}
	e.out.beginList("llmUsage")
	for _, day := range usage {
		e.out.value(day)
	}
	e.out.endList()
	e.beginList(0)
	return nil
}

func readHead(l agent.Learner, course string) (courseHead, error) {
	source := sourceOf(l, view.ForLearner)
	learner, err := source.Learner()
	if err != nil {
		return courseHead{}, err
	}
	readUntil, err := l.Reading().Until()
	if err != nil {
		return courseHead{}, err
	}
	platformLink, err := l.Store.File(store.PlatformLinkFile(course))
	if err != nil {
		return courseHead{}, err
	}
	return courseHead{
		member:       cohort.Member{Course: course, Learner: l.State.LearnerID, Incarnation: l.State.Incarnation},
		enrolledAt:   l.State.EnrolledAt,
		learner:      learner,
		model:        source.Model(),
		readUntil:    readUntil,
		platformLink: platformLink,
	}, nil
}

// writePage writes the next page of the open list, and moves on if that was its last.
func (e *exporter) writePage(ctx context.Context, course string) error {
	list := exportLists[e.place.List]
	after := store.Cursor{Seq: int(e.place.Seq), Index: int(e.place.Index)}
	var (
		items  []store.Item
		values []any
		more   bool
	)
	err := e.agent.View(ctx, course, func(l agent.Learner) (err error) {
		items, more, err = l.Page(list.source, after, list.pageSize)
		if err != nil {
			return err
		}
		values, err = list.show(l, items)
		if !more && list.name == ticketsList {
			values = append(values, showTickets(l.State.Tickets)...)
		}
		return err
	})
	if err != nil {
		return err
	}
	for _, value := range values {
		e.out.value(value)
		e.place.InList = true
	}
	if len(items) > 0 {
		last := items[len(items)-1]
		e.place.Seq = uint32(last.Seq)
		e.place.Index = uint32(last.Index)
	}
	if !more {
		e.endList()
	}
	return nil
}

func (e *exporter) beginList(list uint16) {
	e.out.beginList(exportLists[list].name)
	e.place = exportPlace{Course: e.place.Course, List: list, InCourse: true, Of: e.place.Of}
}

// endList closes the open list and opens the next. After the last, it closes the course.
func (e *exporter) endList() {
	e.out.endList()
	if next := e.place.List + 1; int(next) < len(exportLists) {
		e.beginList(next)
		return
	}
	e.out.endObject()
	e.place = exportPlace{Course: e.place.Course + 1, Of: e.place.Of}
}

func forLearner(show view.Stored) func(agent.Learner, []store.Item) ([]any, error) {
	return func(_ agent.Learner, items []store.Item) ([]any, error) {
		return showEach(items, show, view.ForExport)
	}
}

func showResolvedTickets(_ agent.Learner, items []store.Item) ([]any, error) {
	tickets := make([]record.Ticket, len(items))
	for i, stored := range items {
		if err := json.Unmarshal([]byte(stored.JSON), &tickets[i]); err != nil {
			return nil, err
		}
	}
	return showTickets(tickets), nil
}

func showTickets(tickets []record.Ticket) []any {
	var values []any
	for _, ticket := range view.TicketsForLearner(tickets) {
		ticket.Context = nil // It is a briefing for staff.
		values = append(values, ticket)
	}
	return values
}

type exportedSnapshot struct {
	EvaluationID string `json:"evaluationId"`
	view.Snapshot
}

func showSnapshots(l agent.Learner, evaluations []store.Item) ([]any, error) {
	var values []any
	for _, stored := range evaluations {
		var evaluation record.Evaluation
		if err := json.Unmarshal([]byte(stored.JSON), &evaluation); err != nil {
			return nil, err
		}
		for _, snapshot := range evaluation.Snapshots {
			loaded, err := loadSnapshot(l, evaluation.ID, snapshot)
			if err != nil {
				return nil, err
			}
			values = append(values, exportedSnapshot{EvaluationID: evaluation.ID, Snapshot: loaded})
		}
	}
	return values, nil
}
