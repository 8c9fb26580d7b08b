package api

import (
	"encoding/json"
	"slices"

	"github.com/tidwall/gjson"

	"stepwell/d1"
	"stepwell/domain/cohort"
	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/encode"
	"stepwell/domain/enrolment"
	"stepwell/domain/event"
	"stepwell/domain/fault"
	"stepwell/domain/validate"
	"stepwell/worker/auth"
)

// Limits on a request for a job.
const (
	jobRowsMax     = 10_000
	jobRowBytesMax = 32 << 10
)

var jobJSON = body{jsonBody, 4 << 20}

// jobRequest is a request for work over a roster.
type jobRequest struct {
	ID   string         `json:"id"`
	Kind cohort.JobKind `json:"kind" doc:"required"`
	// With neither Group nor Learners, a job is for all whom the caller reaches.
	Group    string    `json:"group"`
	Learners *[]string `json:"learners"`
	DryRun   bool      `json:"dryRun"`

	Rows    []jobRow           `json:"rows"`
	Invite  bool               `json:"invite"`
	Rename  bool               `json:"rename"`
	Event   *cohort.JobEvent   `json:"event"`
	Regrade *cohort.JobRegrade `json:"regrade"`
}

type jobRow struct {
	Line      int             `json:"line"`
	Enrolment json.RawMessage `json:"enrolment" doc:"required"`
}

// check refuses a request whose keys do not suit its kind.
func (q *jobRequest) check() error {
	var report validate.Report
	if q.ID != "" {
		report.ID("id", q.ID)
	}
	if !slices.Contains([]cohort.JobKind{cohort.EnrolJob, cohort.EventJob, cohort.InviteJob, cohort.RegradeJob}, q.Kind) {
		return fault.Field("kind", fault.Malformed, "must be enrol, event, invite or regrade")
	}
	enrols, regrades := q.Kind == cohort.EnrolJob, q.Kind == cohort.RegradeJob
	for _, key := range []struct {
		name                   string
		given, belongs, needed bool
	}{
		{"rows", len(q.Rows) > 0, enrols, true},
		{"event", q.Event != nil, q.Kind == cohort.EventJob, true},
		{"regrade", q.Regrade != nil, regrades, true},
		{"invite", q.Invite, enrols, false},
		{"rename", q.Rename, enrols, false},
		{"dryRun", q.DryRun, enrols || regrades, false},
		{"group", q.Group != "", !enrols && q.Learners == nil, false},
		{"learners", q.Learners != nil, !enrols, false},
	} {
		if key.given && !key.belongs {
			report.Add(key.name, fault.Inconsistent, "does not go with the rest of this %s job", q.Kind)
		}
		if !key.given && key.belongs && key.needed {
			report.Add(key.name, fault.Required, "is required in a job of the kind %s", q.Kind)
		}
	}
	report.Count("rows", "rows", len(q.Rows), 0, jobRowsMax)
	if q.Learners != nil {
		report.Count("learners", "learners", len(*q.Learners), 1, jobRowsMax)
	}
	return report.Err()
}

// permit keeps a mentor to what they could send to each learner by themselves.
func (q *jobRequest) permit(caller auth.Caller, courseID string) error {
	if q.Kind == cohort.EventJob {
		return nil
	}
	return caller.Permit(auth.ManageCourse, auth.Target{Course: courseID})
}

// plan makes a job of a request that has been checked.
func (q *jobRequest) plan(caller auth.Caller, c *course.Course) (d1.NewJob, error) {
	order := cohort.JobOrder{
		Kind:    q.Kind,
		By:      caller.Actor,
		Reach:   caller.Groups,
		Group:   q.Group,
		DryRun:  q.DryRun,
		Invite:  q.Invite,
		Rename:  q.Rename,
		Event:   q.Event,
		Regrade: q.Regrade,
	}
	if q.Kind == cohort.InviteJob {
		order.Event = &cohort.JobEvent{Type: event.Invited}
	}
	if order.Regrade != nil {
		order.Regrade.Version = c.Version
	}
	job := d1.NewJob{Job: cohort.Job{ID: q.ID, Order: order}}
	switch {
	case q.Kind == cohort.EnrolJob:
		job.Items = itemsOfRows(q.Rows)
	case q.Learners != nil:
		job.Items = itemsOfLearners(*q.Learners)
	default:
		groups, err := caller.GroupsWithin(q.Group)
		if err != nil {
			return job, err
		}
		// Those who have left keep their marks, which must stay right, but they are told nothing more.
		job.Audience = &d1.Audience{Groups: groups, WithWithdrawn: q.Kind != cohort.EventJob && q.Kind != cohort.InviteJob}
	}
	return job, nil
}

// itemsOfRows checks only what an item needs in order to be stored. The rest of a row is checked when its turn comes.
func itemsOfRows(rows []jobRow) []cohort.JobItem {
	items := make([]cohort.JobItem, len(rows))
	taken := map[string]bool{}
	for i, row := range rows {
		id := document.Scalar(gjson.GetBytes(row.Enrolment, "learnerId"))
		item := newItem(id, i)
		item.Line = row.Line
		switch {
		case item.Outcome == cohort.Failed:
		case taken[enrolment.IDKey(id)]:
			fail(&item, "duplicate", "an earlier row has the same id")
		case len(row.Enrolment) > jobRowBytesMax:
			fail(&item, "too_large", "the row is far longer than any enrolment")
		default:
			taken[enrolment.IDKey(id)] = true
			item.Body = string(row.Enrolment)
		}
		items[i] = item
	}
	return items
}

func itemsOfLearners(ids []string) []cohort.JobItem {
	ids = slices.Compact(slices.Sorted(slices.Values(ids)))
	items := make([]cohort.JobItem, len(ids))
	for i, id := range ids {
		items[i] = newItem(id, i)
	}
	return items
}

func newItem(id string, position int) cohort.JobItem {
	item := cohort.JobItem{ItemKey: cohort.ItemKey{Learner: id, Position: position}, Outcome: cohort.Pending}
	if err := course.CheckID(id); err != nil {
		item.Learner = ""
		fail(&item, "invalid", "the id "+fault.Quote(id)+" "+err.Error())
	}
	return item
}

func fail(item *cohort.JobItem, code, detail string) {
	item.Outcome = cohort.Failed
	item.Body = string(encode.JSON(cohort.ItemFailure{Code: code, Detail: detail}))
}

// jobEvents has the events that make sense for many learners at once, each with a check of its data.
//
//exhaustive:ignore
var jobEvents = map[event.Type]func(*event.Event) error{
	event.Announced:        checkData[event.Note],
	event.DeadlineExtended: checkData[event.Extension],
	event.RetakeStarted:    checkData[event.Retake],
	event.Paused:           checkData[event.Pause],
	event.Resumed:          checkData[event.Pause],
	event.Withdrawn:        checkData[struct{}],
	event.CourseCheckpoint: checkData[struct{}],
	event.ProfileUpdated:   checkSharedProfile,
}

func checkData[Data any](e *event.Event) error {
	_, err := event.Read[Data](e)
	return err
}

func checkSharedProfile(e *event.Event) error {
	change, err := event.Read[event.ProfileUpdate](e)
	if err == nil && (change.Name != nil || change.Email != nil) {
		return fault.Field("data", fault.Inconsistent, "must have no name or address, since those are one learner's")
	}
	return err
}

// checkJobEvent refuses at once what every learner's object would.
func checkJobEvent(sent cohort.JobEvent, caller auth.Caller, c *course.Course) error {
	parsed, err := event.Parse(encode.JSON(sent), caller.Actor)
	if err != nil {
		return err
	}
	check, allowed := jobEvents[sent.Type]
	if !allowed {
		return fault.Field("event.type", fault.Inconsistent, "is %s, which is sent to one learner at a time", sent.Type)
	}
	if sent.Type == event.DeadlineExtended && c.Task(sent.TaskID) == nil {
		return fault.Field("event.taskId", fault.UnknownID, "the course has no task %s", fault.Quote(sent.TaskID))
	}
	return check(parsed)
}
