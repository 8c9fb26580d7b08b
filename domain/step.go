// Package domain holds the tutoring rules. Everything that happens to a learner is an Input to
// Step, which reads no clock and does no I/O: it returns the work instead of doing it.
package domain

import (
	"fmt"
	"maps"

	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/record"
	"stepwell/domain/wording"
)

// RulesVersion changes whenever the same inputs would give another state.
// A journal replays only within one version.
const RulesVersion = 2

// Input is something that happens to a learner. At most one of the parts after LLM is set;
// with none, the learner only catches up with the clock and the course.
type Input struct {
	At            calendar.Time `json:"at"`
	CourseVersion int           `json:"courseVersion"` // the newest
	LLM           bool          `json:"llm,omitempty"` // whether one is set up

	Enrolment *Enrolment     `json:"enrolment,omitempty"`
	Event     *Event         `json:"event,omitempty"`
	Result    *record.Result `json:"result,omitempty"`
	Parked    *Parked        `json:"parked,omitempty"`
	Regrade   *Regrade       `json:"regrade,omitempty"`
}

// Parked reports an input that the rules failed on again and again.
type Parked struct {
	What         string `json:"what"`
	EvaluationID string `json:"evaluationId,omitempty"`
}

// Output is what an input brings about. The caller commits it with the input and the new state
// in one transaction, and only then replies or starts the effects.
type Output struct {
	record.Batch
	Effects   []record.Effect
	Cancelled []string // keys of effects that are no longer wanted
	// Timers holds every timer that the learner needs now. One that fires early does no harm.
	// If it is nil, the timers stay as they are.
	Timers  calendar.Times
	Hint    string
	Support *record.SupportReply
}

// Courses gives the versions of a learner's course.
type Courses interface {
	Version(version int) (*course.Course, error)
}

// History is a read-only view of what earlier inputs recorded.
type History interface {
	// Evaluation returns nil if there is none with this id.
	Evaluation(id string) (*record.Evaluation, error)
	// Evidence returns an indicator's pieces as they were recorded, or all pieces for "".
	Evidence(indicator string) ([]record.Evidence, error)
	// Since returns the model's decisions and the evaluations of the inputs after seq, in order.
	// It may keep to the latest of very many, and leave out marks, claims and feedback.
	Since(seq int) (record.Batch, error)
	// Dialogue returns the last support and mentor messages, in order.
	Dialogue(limit int) ([]record.Message, error)
}

// Step applies one input. It never changes before, so an error leaves everything as it was.
func Step(courses Courses, history History, before *State, in Input) (*State, Output, error) {
	newest, err := courses.Version(max(in.CourseVersion, before.CourseVersion))
	if err != nil {
		return nil, Output{}, err
	}
	t := &turn{State: before.clone(), courses: courses, history: history, course: newest}
	t.Seq++
	t.At = max(in.At, before.At+1) // the order of inputs must show in their times
	t.llm = in.LLM && newest.Policy.LLMCallsPerLearner > 0 && newest.Policy.LLMCallsPerCourse > 0
	t.voice = t.Voice(newest)
	if in.Parked != nil { // nothing else may run: it is what failed
		t.park(*in.Parked)
	} else if err := t.apply(in); err != nil {
		return nil, Output{}, err
	} else if err := t.followUp(before); err != nil {
		return nil, Output{}, err
	}
	return &t.State, t.out, nil
}

// turn is one step in the making.
type turn struct {
	State
	courses Courses
	history History
	course  *course.Course // the newest version
	voice   wording.Voice
	llm     bool

	replan     bool
	progressed bool            // an assigned quiz or project was passed
	occasion   record.Occasion // for a review
	ids        int
	out        Output
}

func (t *turn) apply(in Input) error {
	switch {
	case (in.Enrolment != nil) != (t.Seq == 1):
		return fmt.Errorf("an enrolment must be the first input, and this is input %d", t.Seq)
	case in.Enrolment != nil:
		t.enrol(*in.Enrolment)
	case in.Event != nil:
		return t.receive(in.Event)
	case in.Result != nil:
		return t.takeResult(in.Result)
	case in.Regrade != nil:
		return t.regrade(*in.Regrade)
	}
	return nil
}

// followUp reviews, plans, checks in and books the timers. It comes after the input is applied,
// so that an event is read against the task and the version that the learner was shown.
func (t *turn) followUp(before *State) error {
	if t.CourseVersion != t.course.Version {
		t.CourseVersion, t.replan = t.course.Version, true
		t.Progress.Unstall()
	}
	if t.passedBy(t.Hold.Until) {
		t.release()
	}
	t.replan = t.replan || t.passedBy(t.Progress.ReplanAt)
	if t.progressed = t.progressed || t.replan && t.Progress.Milestones() > before.Progress.Milestones(); t.progressed {
		t.Watch.Reset(t.At)
	}
	if before.Progress.Awaiting() { // the learner was not idle, but waiting on us
		t.Watch.ActiveAt = t.At
	}
	if err := t.reviewIfDue(); err != nil {
		return err
	}
	if t.replan {
		t.Model.Forget(t.At, t.course.Policy.FreshAfter)
		t.plan()
	}
	timers := calendar.Times{"resume": t.Hold.Until}
	if t.Hold.Reason == "" {
		checkIn, err := t.checkIn()
		if err != nil {
			return err
		}
		timers = calendar.Times{"check-in": checkIn, "replan": t.Progress.ReplanAt, "review": t.reviewDue()}
	}
	maps.DeleteFunc(timers, func(_ string, due calendar.Time) bool { return due == 0 })
	t.out.Timers = timers
	return nil
}

func (t *turn) passedBy(due calendar.Time) bool { return 0 < due && due <= t.At }

func (t *turn) newID(prefix string) string {
	t.ids++
	return record.NewID(prefix, t.Incarnation, t.Seq, t.ids)
}

func (t *turn) say(kind record.MessageKind, taskID, text string) *record.Message {
	t.out.Messages = append(t.out.Messages, record.Message{ID: t.newID("msg"), Kind: kind, Text: text, At: t.At, TaskID: taskID})
	return &t.out.Messages[len(t.out.Messages)-1]
}

func (t *turn) tally(kind record.FactKind, subject, key string, value float64) {
	t.out.Facts = append(t.out.Facts, record.Fact{Kind: kind, Subject: subject, Key: key, Value: value})
}

func (t *turn) log(d record.Decision) {
	d.ID, d.At, d.ModelVersion = t.newID("dec"), t.At, t.ModelVersion
	t.out.Decisions = append(t.out.Decisions, d)
}

func (t *turn) start(effect record.Effect) { t.out.Effects = append(t.out.Effects, effect) }

func (t *turn) budget() record.Budget {
	return record.Budget{PerLearner: t.course.Policy.LLMCallsPerLearner, PerCourse: t.course.Policy.LLMCallsPerCourse}
}

// takeResult applies what came of an effect to the state as it is by now.
func (t *turn) takeResult(r *record.Result) error {
	switch e := r.Effect; {
	case e.Grade != nil:
		return t.takeGrade(r)
	case e.Inspect != nil:
		return t.takeInspection(r)
	case e.Visit != nil:
		t.takeSighting(r)
	case e.Personalise != nil:
		return t.takeSetting(r)
	case e.Support != nil:
		return t.takeAdvice(r)
	case e.Notice != nil: // only one that failed comes back
		t.tally(record.Undelivered, e.Notice.Type, e.Notice.ID, 1)
	case e.Statements != nil: // likewise
		t.tally(record.Unreported, "", e.Key, 1)
	}
	return nil
}

func (t *turn) park(p Parked) {
	ticket := record.Ticket{Kind: record.StuckTicket, EvaluationID: p.EvaluationID}
	if p.EvaluationID != "" {
		ticket.Kind = record.GradingTicket
	}
	ticket.Summary = fmt.Sprintf("The agent failed repeatedly on %s and has set it aside. Please look in on this learner, "+
		"and tell the operator.", p.What)
	t.openTicket(ticket)
}
