package simulation

import (
	"fmt"
	"strconv"

	"stepwell/domain"
	"stepwell/domain/attempt"
	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/encode"
	"stepwell/domain/enrolment"
	"stepwell/domain/event"
	"stepwell/domain/record"
)

// Ending is how a learner's time with the agent ended.
type Ending string

// The endings.
const (
	Finished Ending = "finished" // the agent declared the goals met
	Left     Ending = "left"     // the learner drifted away for good
	DeadEnd  Ending = "dead end" // neither time nor a mentor's reply brings a task
	Loop     Ending = "loop"     // still at work after ten times the course's length
)

// tutoring is one learner's time with the agent, through the real step function.
type tutoring struct {
	*learner
	journal journal
	state   *domain.State
	timer   calendar.Time // the next one
	trail   trail
}

// trail is what an author can learn from one learner's path.
type trail struct {
	ending         Ending
	minutes        float64
	stuckOn        []string        // the skills and tasks still open at a dead end or in a loop
	falselyMet     []string        // the targets that the hidden skills missed at the finish
	waited, called map[string]bool // by the skill that was first in line
	ranOut         map[string]bool // by skill: practice had to repeat a question
	confirmed      map[string]bool // by misconception: whether it was really held
}

func followAgent(l *learner, number uint64) (trail, error) {
	t := &tutoring{learner: l, journal: journal{course: l.ground.Course}, state: new(domain.State), trail: trail{
		waited: map[string]bool{}, called: map[string]bool{}, ranOut: map[string]bool{}, confirmed: map[string]bool{},
	}}
	id := strconv.FormatUint(number, 36)
	err := t.step(domain.Input{At: l.now, Enrolment: &enrolment.Enrolment{LearnerID: id, Incarnation: id, Profile: enrolment.Profile{Name: id}}})
	for err == nil && t.trail.ending == "" {
		err = t.carryOn()
	}
	if t.trail.minutes = l.minutes; t.trail.ending == DeadEnd || t.trail.ending == Loop {
		t.trail.stuckOn = t.outstanding()
	}
	return t.trail, err
}

func (t *tutoring) carryOn() error {
	if t.state.Progress.Action.Type == record.Done {
		t.declareDone()
		return nil
	}
	if !t.ready() {
		if t.trail.ending = Loop; t.gone {
			t.trail.ending = Left
		}
		return nil
	}
	if err := t.ringTimers(); err != nil {
		return err
	}
	switch t.state.Progress.Action.Type {
	case record.AssignTask:
		return t.doCurrentTask()
	case record.CallMentor:
		t.trail.called[t.outstanding()[0]] = true
		if err := t.send(event.MentorReplied, map[string]any{"text": "Please carry on.", "resolve": true}); err != nil {
			return err
		}
	case record.Wait:
		t.trail.waited[t.outstanding()[0]] = true
	}
	if progress := &t.state.Progress; progress.Action.Type != record.Done && progress.Current == "" && progress.ReplanAt == 0 {
		t.trail.ending = DeadEnd
	}
	t.stopForToday()
	return nil
}

func (t *tutoring) declareDone() {
	t.trail.ending = Finished
	for _, target := range t.ground.targets {
		if t.short(target) {
			t.trail.falselyMet = append(t.trail.falselyMet, target.indicator)
		}
	}
}

// outstanding names the skills below their targets, prerequisites first, or else the goals' tasks that are not passed.
func (t *tutoring) outstanding() []string {
	var ids []string
	for _, gap := range t.state.Gaps(t.ground.Course) {
		ids = append(ids, gap.Indicator)
	}
	if len(ids) > 0 {
		return ids
	}
	for _, id := range t.ground.goalTasks {
		if !t.passed[id] {
			ids = append(ids, id)
		}
	}
	if len(ids) > 0 {
		return ids
	}
	return []string{t.state.Progress.Reason.Indicator}
}

func (t *tutoring) ringTimers() error {
	for t.timer > 0 && t.timer <= t.now {
		if err := t.step(domain.Input{At: t.timer}); err != nil {
			return err
		}
	}
	return nil
}

func (t *tutoring) doCurrentTask() error {
	s, err := t.state.Sitting(&t.journal, t.ground.Course, t.state.Progress.Current, t.now)
	if err != nil {
		return err
	}
	switch s.Task.Type {
	case course.Lesson:
		t.readLesson(s.Task)
		err = t.send(event.TaskSubmitted, nil)
	case course.Quiz:
		err = t.takeQuiz(s.Paper)
	case course.Project:
		err = t.handInProject(s.Task)
	}
	passed := s.Task.Type == course.Lesson || err == nil && t.latest().Outcome == record.Pass
	t.finish(s.Task, len(s.Questions), passed)
	return err
}

func (t *tutoring) takeQuiz(paper attempt.Paper) error {
	var answers []event.Answer
	var open []criterionMark
	for i, r := range t.answerAll(paper.Questions) {
		q := paper.Questions[i]
		if answers = append(answers, r.Answer); q.Type == course.Open {
			open = append(open, criterionMark{q.ID, r.score})
		}
		if course.IsMadeUp(paper.Task.ID) && !t.state.Model.Novel(&q.Metadata) {
			t.trail.ranOut[q.Indicators[0]] = true
		}
	}
	if err := t.send(event.QuizCompleted, map[string]any{"answers": answers}); err != nil || open == nil {
		return err
	}
	return t.grade(open)
}

func (t *tutoring) handInProject(task *course.Task) error {
	deliverables := map[string]any{}
	for _, d := range task.Deliverables {
		deliverables[d.ID] = map[course.DeliverableType]any{
			course.URLDeliverable: "https://example.org/", course.TextDeliverable: "My work.",
			course.FileDeliverable: map[string]string{"name": "work.txt", "content": "My work."},
		}[d.Type]
	}
	if err := t.send(event.TaskSubmitted, map[string]any{"deliverables": deliverables}); err != nil {
		return err
	}
	return t.grade(t.build(task))
}

// grade has a mentor mark the latest work at once, and fairly.
func (t *tutoring) grade(marks []criterionMark) error {
	return t.send(event.MentorGraded, map[string]any{"evaluationId": t.latest().ID, "marks": marks})
}

func (t *tutoring) latest() *record.Evaluation {
	return &t.journal.Evaluations[len(t.journal.Evaluations)-1]
}

func (t *tutoring) send(kind event.Type, data map[string]any) error {
	event := &event.Event{ID: strconv.Itoa(t.state.Seq), Type: kind, Actor: record.Actor{Role: record.Admin}}
	if data != nil {
		event.Data = encode.JSON(data)
	}
	if err := t.step(domain.Input{At: t.now, Event: event}); err != nil {
		return fmt.Errorf("%s at task %q: %w", kind, t.state.Progress.Current, err)
	}
	return nil
}

func (t *tutoring) step(in domain.Input) error {
	in.CourseVersion = t.ground.Version
	state, out, err := domain.Step(&t.journal, history{&t.journal}, t.state, in)
	if err != nil {
		return err
	}
	t.state, t.timer = state, 0
	t.journal.add(&out)
	for _, due := range out.Timers {
		t.timer = calendar.Earliest(t.timer, due)
	}
	for _, decision := range out.Decisions {
		for _, change := range decision.Misconceptions {
			if change.To == record.Confirmed && t.ground.Misconception(change.ID) != nil {
				t.trail.confirmed[change.ID] = t.trapAmong([]string{change.ID}) != ""
			}
		}
	}
	return nil
}
