package support

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/planning"
	"stepwell/domain/record"
	"stepwell/domain/wording"
)

// The parts of a learner's own record, as an answer's sources name them. The LLM may look up the first two.
const (
	GradingStatus  = "grading_status"
	LastEvaluation = "last_evaluation"
	deadlines      = "deadlines"
	nextAction     = "next_action"
)

// Own is the learner's own record, as far as support may tell them of it.
type Own struct {
	Results
	Deadlines planning.Deadlines
	Zone      calendar.Zone
	// Next is the learner's next step, in words.
	Next string
	Now  calendar.Time
}

// Answer returns nil unless a question is plainly about the learner's own work, deadlines or next step.
func (o Own) Answer(question string) (*record.Answer, error) {
	words := Read(question)
	intents := []struct {
		cue    wording.Cue
		source string
		answer func(Own) (string, error)
	}{
		{wording.AsksWhyItFailed, LastEvaluation, func(o Own) (string, error) { return o.whyItFailed(words.questionNumber()) }},
		{wording.AsksForDeadline, deadlines, func(o Own) (string, error) { return o.whatIsDue(), nil }},
		{wording.AsksForStatus, GradingStatus, Own.Status},
		{wording.AsksWhatIsNext, nextAction, func(o Own) (string, error) { return o.Next, nil }},
	}
	for _, intent := range intents {
		if !words.show(intent.cue) {
			continue
		}
		o.meant = tasksMeant(question, o.Course)
		if o.meant == nil {
			return nil, nil
		}
		text, err := intent.answer(o)
		if err != nil || text == "" {
			return nil, err
		}
		return &record.Answer{Text: text, Sources: []string{intent.source}}, nil
	}
	return nil, nil
}

// whatIsDue lists the deadlines of the tasks that are meant and still to be handed in, the soonest first.
func (o Own) whatIsDue() string {
	var owed []*course.Task
	for i := range o.Course.Tasks {
		task := &o.Course.Tasks[i]
		if past := o.Tasks[task.ID]; o.meant(task) && !past.Passed() && !past.Pending {
			owed = append(owed, task)
		}
	}
	if len(owed) == 1 {
		return o.deadlineOf(owed[0])
	}
	owed = slices.DeleteFunc(owed, func(task *course.Task) bool { return !o.Deadlines.Has(task) })
	if len(owed) == 0 {
		return o.Voice.Say(wording.NothingDue)
	}
	// A deadline that has yet to be set comes last.
	dueAt := func(task *course.Task) calendar.Time { return cmp.Or(o.Deadlines.Of(task.ID), math.MaxInt64) }
	slices.SortStableFunc(owed, func(a, b *course.Task) int { return cmp.Compare(dueAt(a), dueAt(b)) })

	var lines []string
	for _, task := range owed[:min(len(owed), linesMax)] {
		lines = append(lines, o.deadlineOf(task))
	}
	return strings.Join(lines, "\n\n")
}

func (o Own) deadlineOf(task *course.Task) string {
	title := o.Voice.Name(task.Title)
	deadline := o.Deadlines.Of(task.ID)
	switch {
	case !o.Deadlines.Has(task):
		return o.Voice.Say(wording.TaskNeverDue, title)
	case deadline == 0:
		return o.Voice.Say(wording.TaskDueOnceGiven, title)
	case deadline < o.Now:
		return o.Voice.Say(wording.OverdueSince, title, o.Zone.Format(deadline))
	default:
		return o.Voice.Say(wording.TaskDue, title, o.Zone.Format(deadline))
	}
}
