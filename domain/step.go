// Package domain holds the tutoring rules. Everything that happens to a learner is an Input to
// Step, which reads no clock and does no I/O: it returns the work instead of doing it.
//
// The rules are in the packages below this one. Each subject owns one slice of the State, and
// cannot reach the others. This package only puts the subjects in order and carries the results of
// one to the next.
package domain

import (
	"encoding/json"

	"stepwell/domain/course"
	"stepwell/domain/grading"
	"stepwell/domain/planning"
	"stepwell/domain/record"
	"stepwell/domain/ticket"
	"stepwell/domain/wording"
)

// RulesVersion changes whenever the same inputs would give another state.
// A journal replays only within one version.
const RulesVersion = 3

// Step applies one input. It never changes before, so an error leaves everything as it was.
func Step(courses course.Versions, history History, before *State, in Input) (*State, Output, error) {
	s, err := begin(courses, history, before, in)
	if err != nil {
		return nil, Output{}, err
	}
	switch {
	case in.Parked != nil:
		// Nothing else may run, since it is the rules that failed.
		s.openTicket(ticket.Parked(in.Parked.What, in.Parked.EvaluationID))
	case in.Shown != nil:
		// Nothing else runs, so that reading never changes what the learner has just been shown.
		s.Progress.NoteShown(in.Shown.TaskID, in.Shown.CourseVersion)
	default:
		if err := tutor(s, before, in); err != nil {
			return nil, Output{}, err
		}
	}
	// States are cached. A pointer into the step would keep all of that in memory, with its course and its output.
	after := s.State
	return &after, s.out, nil
}

// tutor is the agent's whole loop. The input comes first, so that an event is read against the task
// and the version that the learner was shown.
func tutor(s *step, before *State, in Input) error {
	// Take the input in, and mark whatever work it brings.
	news, err := takeIn(s, in)
	if err != nil {
		return err
	}
	// Weigh the evidence, update the model and the misconceptions, and give feedback.
	changed, err := assess(s, news)
	if err != nil {
		return err
	}
	if err := keepBest(s); err != nil {
		return err
	}
	// Catch up with the clock and with the course.
	changed = catchUp(s, before, changed)
	// Look back if a review is due. It steers the plan, so it comes before it.
	if err := reviewIfDue(s, changed); err != nil {
		return err
	}
	// Pick the next best action, and assign it.
	if changed.replan {
		plan(s, changed.progressed)
	}
	// Nudge a learner who is stuck, and book the time to look again.
	return checkIn(s)
}

// changes is what has happened in a step that its later stages must act on.
type changes struct {
	// replan is set if anything changed that the plan rests on.
	replan bool
	// progressed is set if an assigned task was passed or a new level was reached.
	progressed bool
	// checkpoint is set if a task or a mentor calls for a review.
	checkpoint bool
}

func (c changes) and(other changes) changes {
	return changes{
		replan:     c.replan || other.replan,
		progressed: c.progressed || other.progressed,
		checkpoint: c.checkpoint || other.checkpoint,
	}
}

// step is one call of Step in the making: the new state, what it may look at, and what it has brought about so far.
type step struct {
	State
	courses course.Versions
	history History
	// course is the newest version, with its calibrated weights if it has any.
	course *course.Course
	// llm is set if there is an LLM and the course lets it be called.
	llm        bool
	branch     record.Branch
	savedDraft json.RawMessage
	// mentor is the name of whoever sent the input, if it is an event of staff.
	mentor string
	// regrade is the input, if that is one.
	regrade grading.Regrade
	// attemptsRead holds History.Attempts by task, so that a regrade reads each once.
	attemptsRead map[string][]record.Evaluation

	out     Output
	idsMade int
}

func begin(courses course.Versions, history History, before *State, in Input) (*step, error) {
	newest, err := course.Calibrated(courses, max(in.CourseVersion, before.CourseVersion), in.Calibration)
	if err != nil {
		return nil, err
	}
	s := &step{
		State:      before.clone(),
		courses:    courses,
		history:    historyOf(before.Take, history),
		course:     newest,
		branch:     in.Branch,
		savedDraft: in.Draft,
		llm:        in.LLM && record.BudgetOf(newest.Policy).AllowsCalls(),
	}
	if in.Regrade != nil {
		s.regrade = *in.Regrade
	}
	s.Seq++
	// The order of inputs must show in their times.
	s.At = max(in.At, before.At+1)
	return s, nil
}

// These give a subject what it needs to know of the step.

func (s *step) voice() wording.Voice { return s.Voice(s.course) }
func (s *step) staff() wording.Voice { return wording.ForStaff(s.course) }

func (s *step) audience() planning.Audience {
	return planning.Audience{Course: s.course, Voice: s.voice(), Zone: s.Zone(s.course)}
}

func (s *step) graders() grading.Graders {
	policy := s.course.Policy
	return grading.Graders{
		LLM:    s.llm,
		Budget: record.BudgetOf(policy),
		Marks:  policy.LLMMarks,
		Newest: s.course,
		Voice:  s.voice(),
		Staff:  s.staff(),
	}
}

func (s *step) weigher(m grading.Marking) grading.Weigher {
	return grading.Weigher{Marking: m, NewID: s.newID}
}
