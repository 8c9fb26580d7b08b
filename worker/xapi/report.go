package xapi

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"

	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/encode"
	"stepwell/domain/event"
	"stepwell/domain/record"
	"stepwell/worker/agent"
)

const (
	patience = 7 * calendar.Day
	pauseMax = 6 * calendar.Hour
	// batchMax bounds the statements of one request.
	batchMax = 50
)

// Reporter puts what a commit did into statements.
type Reporter struct {
	// HomePage names the school in every account, and starts the id of every activity.
	HomePage string
}

// Report is the agent.Subscriber that queues a commit's statements.
func (r Reporter) Report(change agent.Change) (agent.Reaction, error) {
	if change.Input.Parked != nil {
		// Nothing happened to the learner's work, and parking must not fail on whatever the step failed on.
		return agent.Reaction{}, nil
	}
	made := &report{Change: change, homePage: r.HomePage, logs: map[string]string{}}
	if err := made.addAll(); err != nil {
		return agent.Reaction{}, err
	}
	return agent.Reaction{Effects: made.batches(), Files: made.logs}, nil
}

// report is the statements of one commit, in the making.
type report struct {
	agent.Change
	homePage string

	// statements are encoded as they are added, so that every try sends the same bytes.
	statements []json.RawMessage
	// logs holds each sentLog that this commit changes, as JSON and by the name of its file.
	logs map[string]string
}

func (r *report) addAll() error {
	if !r.Before.Enrolled() {
		r.add(r.newStatement("registered", r.courseActivity()))
	}
	if err := r.addEvent(); err != nil {
		return err
	}
	for i := range r.Output.Evaluations {
		if err := r.addEvaluation(&r.Output.Evaluations[i]); err != nil {
			return err
		}
	}
	if r.After.FinishedAt > r.Before.FinishedAt {
		s := r.newStatement("completed", r.courseActivity())
		s.Result = &result{Completion: true}
		r.add(s)
	}
	return nil
}

// addEvent reports a task that was started, or a lesson that was finished. Other work is reported as it is marked.
func (r *report) addEvent() error {
	e := r.Input.Event
	if e == nil || e.Type != event.TaskStarted && e.Type != event.TaskSubmitted {
		return nil
	}
	sitting, err := r.Before.Sitting(r.Versions, r.Course, cmp.Or(e.TaskID, r.Before.Progress.Current), r.After.At)
	if err != nil {
		return err
	}
	task := r.taskActivity(sitting.Paper)
	switch {
	case e.Type == event.TaskStarted:
		r.add(r.newStatement("attempted", task, r.courseActivity()))
	case sitting.Task.Type == course.Lesson:
		s := r.newStatement("completed", task, r.courseActivity())
		s.Result = &result{Completion: true, Duration: isoDuration(r.timeOn(sitting.Task.ID))}
		r.add(s)
	}
	return nil
}

// timeOn returns how long the attempt that this commit hands in took, or zero if it opened with the submission.
func (r *report) timeOn(taskID string) calendar.Duration {
	open, exists := r.Before.Progress.Attempts[taskID]
	if !exists {
		return 0
	}
	return r.After.At.Since(cmp.Or(open.StartedAt, open.OpenedAt))
}

// newStatement starts a statement by the learner. The activities within are those that the object
// is part of: its parent, and then the parent's own.
func (r *report) newStatement(verbName string, about object, within ...object) statement {
	relations := []string{"parent", "grouping"}
	activities := map[string][]object{}
	for i, outer := range within {
		activities[relations[i]] = []object{{ObjectType: "Activity", ID: outer.ID}}
	}
	return statement{
		Actor:     actor{ObjectType: "Agent", Account: account{HomePage: r.homePage, Name: r.After.LearnerID}},
		Verb:      verbNamed(verbName),
		Object:    about,
		Context:   &statementContext{Registration: uuid(r.After.Incarnation), Activities: activities},
		Timestamp: r.After.At,
	}
}

// add gives a statement its id, and puts it in the report.
func (r *report) add(s statement) (id string) {
	step := r.Input.Branch.Qualify(strconv.Itoa(r.After.Seq))
	s.ID = uuid(r.After.Incarnation, step, r.After.At.String(), strconv.Itoa(len(r.statements)))
	r.statements = append(r.statements, encode.JSON(s))
	return s.ID
}

// batches returns the effects that send the statements.
func (r *report) batches() []record.Effect {
	var effects []record.Effect
	for batch := range slices.Chunk(r.statements, batchMax) {
		position := len(r.Output.Effects) + len(effects)
		effects = append(effects, record.Effect{
			Key:        fmt.Sprintf("xapi/%d/%d", r.After.Seq, position),
			Patience:   patience,
			PauseMax:   pauseMax,
			Statements: batch,
		})
	}
	return effects
}
