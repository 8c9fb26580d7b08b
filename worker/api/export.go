package api

import (
	"context"
	"encoding/json"
	"net/http"
	"slices"
	"strings"

	"stepwell/domain/calendar"
	"stepwell/domain/cohort"
	"stepwell/domain/encode"
	"stepwell/domain/fault"
	"stepwell/domain/record"
	"stepwell/worker/agent"
	"stepwell/worker/auth"
	"stepwell/worker/effect"
	"stepwell/worker/store"
)

// An export is made of the views that the learner has anyway, whoever asks for it, since it is meant for their hands.

// exportBytesMax ends a part of an export.
const exportBytesMax = 1 << 20

// exportList is a list in each course of an export. Its view gives the items that one stored record makes.
type exportList struct {
	name   string
	source store.List
	page   int
	view   func(l agent.Learner, stored []byte) ([]any, error)
}

var asLearner = call{Caller: auth.Caller{Actor: record.Actor{Role: record.Learner}}}

func exporting[V any](name string, source store.List, view func([]byte, call) (V, error)) exportList {
	return exportList{name, source, PageMax, func(_ agent.Learner, stored []byte) ([]any, error) {
		value, err := view(stored, asLearner)
		return []any{value}, err
	}}
}

var exportLists = []exportList{
	exporting("events", store.Events, viewEvent),
	exporting("evaluations", store.Evaluations, viewStoredEvaluation),
	exporting("evidence", store.Evidence, viewEvidence),
	exporting("messages", store.Messages, asStored),
	exporting("decisions", store.Decisions, asStored),
	exporting("reviews", store.Reviews, asStored),
	{"snapshots", store.Snapshotted, 1, exportSnapshots},
}

// exportPlace is where a part of an export starts.
type exportPlace struct {
	Course, List uint16
	Seq, Index   uint32
	InCourse     bool // the course's head is written
	InList       bool // an item of the list is
}

type exportHead struct {
	CourseID   string          `json:"courseId"`
	EnrolledAt calendar.Time   `json:"enrolledAt"`
	Learner    learnerView     `json:"learner"`
	Model      modelView       `json:"model"`
	Tickets    []record.Ticket `json:"tickets"`
	LLMUsage   []cohort.Usage  `json:"llmUsage"`
}

func (o Object) export(ctx context.Context, c call) (Reply, error) {
	var place exportPlace
	if err := readPart(c.query(), &place); err != nil {
		return Reply{}, err
	}
	courses, err := o.Agent.Store.Courses()
	switch {
	case err != nil:
		return Reply{}, err
	case len(courses) == 0:
		return Reply{}, agent.ErrUnknownLearner
	case int(place.Course) >= len(courses) || int(place.List) >= len(exportLists):
		return Reply{}, fault.Field("after", fault.Malformed, "must come from the part before")
	}
	var part strings.Builder
	if place == (exportPlace{}) {
		part.WriteString(openObject(map[string]any{"learnerId": c.Learner, "exportedAt": o.Agent.Now()}) + `"courses":[`)
	}
	for int(place.Course) < len(courses) {
		if part.Len() > exportBytesMax {
			return Reply{Status: http.StatusOK, Body: part.String(), Rest: cursorOf(place)}, nil
		}
		step := o.exportItems
		if !place.InCourse {
			step = o.exportHead
		}
		var text string
		if text, place, err = step(ctx, courses[place.Course], place); err != nil {
			return Reply{}, err
		}
		part.WriteString(text)
	}
	return Reply{Status: http.StatusOK, Body: part.String() + "]}"}, nil
}

// openObject returns a JSON object that is ready for one more member.
func openObject(value any) string {
	return strings.TrimSuffix(string(encode.JSON(value)), "}") + ","
}

func (o Object) exportHead(ctx context.Context, course string, place exportPlace) (text string, next exportPlace, err error) {
	head := exportHead{CourseID: course}
	var member cohort.Member
	err = o.Agent.View(ctx, course, func(l agent.Learner) (err error) {
		head.EnrolledAt, member = l.State.EnrolledAt, cohort.Member{
			Course:      course,
			Learner:     l.State.LearnerID,
			Incarnation: l.State.Incarnation,
		}
		if head.Learner, err = viewLearner(l, asLearner); err != nil {
			return err
		}
		if head.Model, err = viewModel(l, asLearner); err != nil {
			return err
		}
		head.Tickets, err = l.Tickets()
		return err
	})
	if err != nil {
		return "", place, err
	}
	for i, ticket := range head.Tickets {
		// The one may name another learner, and the other is an LLM's, unchecked for answers.
		if slices.Contains([]record.TicketKind{record.AuthorshipTicket, record.SupportTicket}, ticket.Kind) {
			head.Tickets[i].Summary = ""
		}
	}
	if head.LLMUsage, err = o.Agent.DB.UsageOf(ctx, member); err != nil {
		return "", place, err
	}
	if head.LLMUsage = orEmpty(head.LLMUsage); place.Course > 0 {
		text = ","
	}
	place.InCourse = true
	return text + openObject(head) + `"` + exportLists[0].name + `":[`, place, nil
}

// exportItems writes a page of a list and, after its last, what leads to the next list or course.
func (o Object) exportItems(ctx context.Context, course string, place exportPlace) (text string, next exportPlace, err error) {
	list, more := exportLists[place.List], false
	var page []byte
	err = o.Agent.View(ctx, course, func(l agent.Learner) (err error) {
		var items []store.Item
		page, next = nil, place
		if items, more, err = l.Page(list.source, store.Cursor{Seq: int(place.Seq), Index: int(place.Index)}, list.page); err != nil {
			return err
		}
		for _, item := range items {
			values, err := list.view(l, []byte(item.JSON))
			if err != nil {
				return err
			}
			for _, value := range values {
				if next.InList {
					page = append(page, ',')
				}
				page, next.InList = append(page, encode.JSON(value)...), true
			}
			next.Seq, next.Index = uint32(item.Seq), uint32(item.Index)
		}
		return nil
	})
	switch {
	case more:
		return string(page), next, err
	case int(place.List)+1 < len(exportLists):
		next = exportPlace{Course: place.Course, List: place.List + 1, InCourse: true}
		return string(page) + `],"` + exportLists[next.List].name + `":[`, next, err
	default:
		return string(page) + "]}", exportPlace{Course: place.Course + 1}, err
	}
}

func exportSnapshots(l agent.Learner, stored []byte) (views []any, err error) {
	var e record.Evaluation
	if err := json.Unmarshal(stored, &e); err != nil {
		return nil, err
	}
	for _, snapshot := range e.Snapshots {
		content, err := l.Store.File(effect.SnapshotName(e.ID, snapshot.Deliverable))
		if err != nil {
			return nil, err
		}
		views = append(views, struct {
			EvaluationID string `json:"evaluationId"`
			snapshotView
		}{e.ID, snapshotView{snapshot, content}})
	}
	return views, nil
}
