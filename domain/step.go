// Package domain holds the tutoring rules. Everything that happens to a learner is an Input to
// Step, which reads no clock and does no I/O: it returns the work instead of doing it.
package domain

import (
	"fmt"

	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/record"
	"stepwell/domain/wording"
)

// RulesVersion changes whenever the same inputs would give another state.
// A journal replays only within one version.
const RulesVersion = 1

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
	Timers calendar.Times
	Hint   string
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
		return &t.State, t.out, nil
	}
	if err := t.apply(in); err != nil {
		return nil, Output{}, err
	}
	if err := t.followUp(before, in); err != nil {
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

	replan bool
	ids    int
	out    Output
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
	}
	return nil
}

// followUp plans, checks in and books the timers. It comes after the input is applied, so that an
// event is read against the task and the version that the learner was shown.
func (t *turn) followUp(before *State, in Input) error {
	if t.CourseVersion != t.course.Version {
		t.CourseVersion, t.replan = t.course.Version, true
		t.Progress.Unstall()
	}
	if due := t.Progress.ReplanAt; t.replan || 0 < due && due <= t.At {
		t.Model.Forget(t.At, t.course.Policy.FreshAfter)
		t.plan(t.Progress.Milestones() > before.Progress.Milestones())
	}
	checkIn, err := t.checkIn(in.Event == nil)
	t.out.Timers = calendar.Times{}
	for key, due := range (calendar.Times{"check-in": checkIn, "replan": t.Progress.ReplanAt}) {
		if due > 0 {
			t.out.Timers[key] = due
		}
	}
	return err
}

func (t *turn) newID(prefix string) string {
	t.ids++
	return record.NewID(prefix, t.Incarnation, t.Seq, t.ids)
}

func (t *turn) say(kind record.MessageKind, taskID, text string) {
	t.out.Messages = append(t.out.Messages, record.Message{ID: t.newID("msg"), Kind: kind, Text: text, At: t.At, TaskID: taskID})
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
