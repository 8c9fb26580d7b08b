package simulation

import (
	"fmt"
	"strconv"

	"stepwell/domain"
	"stepwell/domain/answer"
	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/encode"
	"stepwell/domain/enrolment"
	"stepwell/domain/event"
	"stepwell/domain/record"
)

// ending is how a learner's time with the agent ended.
type ending string

const (
	finished ending = "finished" // The agent declared the goals met.
	left     ending = "left"     // The learner stopped coming.
	deadEnd  ending = "dead end" // Neither time nor a mentor's reply brings a task.
	loop     ending = "loop"     // The learner is still at work after ten times the course's length.
)

// endings lists them in the order of the report.
var endings = []ending{finished, left, deadEnd, loop}

// agentResult is what an author can learn from one learner's time with the agent.
type agentResult struct {
	ending     ending
	minutes    float64
	stuckOn    string   // The skill or task that was next, for a learner who did not finish.
	falselyMet []string // The targets that the hidden skills missed at the finish.

	tasks        int   // How many tasks the learner did.
	firstProject int   // The number of the task that was their first project, or 0.
	oneQuestion  share // The quizzes that had a single question.

	waited       map[string]bool // The skills or tasks that were next when the agent had nothing to offer.
	calledMentor map[string]bool // The skills or tasks that were next when it called a mentor.
	ranOut       map[string]bool // The skills on which practice had to repeat a question.
	confirmed    map[string]bool // For each confirmed misconception, whether it was really held.
}

func (r agentResult) isStuck() bool { return r.ending == deadEnd || r.ending == loop }

// count notes a task that the learner was given.
func (r *agentResult) count(task *course.Task, questions int) {
	r.tasks++
	if task.Type == course.Quiz {
		r.oneQuestion.add(questions == 1)
	}
	if task.Type == course.Project && r.firstProject == 0 {
		r.firstProject = r.tasks
	}
}

// tutoring is one learner's time with the agent, through the real step function.
type tutoring struct {
	learner    *learner
	curriculum *curriculum
	store      *memoryStore
	state      *domain.State
	nextTimer  calendar.Time
	result     agentResult
}

func followAgent(l *learner, id string) (agentResult, error) {
	t := &tutoring{
		learner:    l,
		curriculum: l.curriculum,
		store:      &memoryStore{course: l.curriculum.Course},
		state:      new(domain.State),
		result: agentResult{
			waited:       map[string]bool{},
			calledMentor: map[string]bool{},
			ranOut:       map[string]bool{},
			confirmed:    map[string]bool{},
		},
	}
	request := &enrolment.Enrolment{LearnerID: id, Incarnation: id, Profile: enrolment.Profile{Name: id}}
	if err := t.step(domain.Input{At: l.schedule.now, Enrolment: request}); err != nil {
		return agentResult{}, err
	}
	for t.result.ending == "" {
		if err := t.takeTurn(); err != nil {
			return agentResult{}, err
		}
	}
	t.result.minutes = l.schedule.minutesStudied
	if t.result.ending != finished {
		t.result.stuckOn = t.firstOutstanding()
	}
	return t.result, nil
}

// takeTurn does the next thing that the agent asks for, or sets the ending.
func (t *tutoring) takeTurn() error {
	if t.state.Progress.Action.Type == record.Done {
		t.result.ending = finished
		t.result.falselyMet = t.missedTargets()
		return nil
	}
	t.learner.awaitSession()
	if t.learner.schedule.hasLeft {
		t.result.ending = left
		return nil
	}
	if t.learner.hasStopped() {
		t.result.ending = loop
		return nil
	}
	if err := t.fireTimers(); err != nil {
		return err
	}
	return t.followAction()
}

func (t *tutoring) followAction() error {
	switch t.state.Progress.Action.Type {
	case record.AssignTask:
		return t.doCurrentTask()
	case record.CallMentor:
		t.result.calledMentor[t.firstOutstanding()] = true
		if err := t.send(event.MentorReplied, map[string]any{"text": "Please carry on.", "resolve": true}); err != nil {
			return err
		}
	case record.Wait:
		t.result.waited[t.firstOutstanding()] = true
	case record.Done:
		// A timer has met the goals, and the next turn records that.
	}
	progress := &t.state.Progress
	if progress.Action.Type != record.Done && progress.Current == "" && progress.ReplanAt == 0 {
		t.result.ending = deadEnd
	}
	t.learner.schedule.stopForToday()
	return nil
}

func (t *tutoring) missedTargets() []string {
	var indicators []string
	for _, wanted := range t.curriculum.targets {
		if t.learner.missesTarget(wanted) {
			indicators = append(indicators, wanted.indicator)
		}
	}
	return indicators
}

// firstOutstanding names the first skill below its target, or else the first of the goals' tasks that is not passed.
func (t *tutoring) firstOutstanding() string {
	if gaps := t.state.Gaps(t.curriculum.Course); len(gaps) > 0 {
		return gaps[0].Indicator
	}
	if tasks := t.learner.goalTasksLeft(); len(tasks) > 0 {
		return tasks[0]
	}
	return t.state.Progress.Reason.Indicator
}

func (t *tutoring) fireTimers() error {
	for t.nextTimer > 0 && t.nextTimer <= t.learner.schedule.now {
		if err := t.step(domain.Input{At: t.nextTimer}); err != nil {
			return err
		}
	}
	return nil
}

func (t *tutoring) doCurrentTask() error {
	sitting, err := t.state.Sitting(t.store, t.curriculum.Course, t.state.Progress.Current, t.learner.schedule.now)
	if err != nil {
		return err
	}
	task := sitting.Task
	t.result.count(task, len(sitting.Questions))
	switch task.Type {
	case course.Lesson:
		task = t.curriculum.asReading(task)
		t.learner.readLesson(task)
		err = t.send(event.TaskSubmitted, nil)
	case course.Quiz:
		err = t.takeQuiz(task, sitting.Questions)
	case course.Project:
		err = t.handInProject(task)
	}
	if err != nil {
		return err
	}
	passed := task.Type == course.Lesson || t.store.latestEvaluation().Outcome == record.Pass
	t.learner.finishTask(task, len(sitting.Questions), passed)
	return nil
}

func (t *tutoring) takeQuiz(task *course.Task, questions []*course.Question) error {
	var answers []event.Answer
	var mentorMarks []mark
	for _, r := range t.learner.answerQuiz(questions) {
		q := r.question
		given := event.Answer{QuestionID: q.ID, Answer: encode.JSON(r.given)}
		if t.learner.statesConfidence {
			given.Confidence = &r.confidence
		}
		answers = append(answers, given)
		if answer.TraitsOf(q.Type).NeedsGrader {
			mentorMarks = append(mentorMarks, mark{ID: q.ID, Score: r.score})
		}
		if course.IsMadeUp(task.ID) && !t.state.Model.Novel(&q.Metadata) {
			t.result.ranOut[q.Indicators[0]] = true
		}
	}
	if err := t.send(event.QuizCompleted, map[string]any{"answers": answers}); err != nil {
		return err
	}
	if len(mentorMarks) == 0 {
		return nil
	}
	return t.grade(mentorMarks)
}

func (t *tutoring) handInProject(task *course.Task) error {
	if err := t.send(event.TaskSubmitted, map[string]any{"deliverables": deliverablesFor(task)}); err != nil {
		return err
	}
	return t.grade(t.learner.doProject(task))
}

// grade has a mentor mark the latest work at once, and fairly.
func (t *tutoring) grade(marks []mark) error {
	return t.send(event.MentorGraded, map[string]any{"evaluationId": t.store.latestEvaluation().ID, "marks": marks})
}

func (t *tutoring) send(eventType event.Type, data map[string]any) error {
	e := &event.Event{ID: strconv.Itoa(t.state.Seq), Type: eventType, Actor: record.Actor{Role: record.Admin}}
	if data != nil {
		e.Data = encode.JSON(data)
	}
	if err := t.step(domain.Input{At: t.learner.schedule.now, Event: e}); err != nil {
		return fmt.Errorf("%s at task %q: %w", eventType, t.state.Progress.Current, err)
	}
	return nil
}

// step runs the agent once, and keeps its output as a learner's object would.
func (t *tutoring) step(in domain.Input) error {
	in.CourseVersion = t.curriculum.Version
	state, out, err := domain.Step(t.store, t.store, t.state, in)
	if err != nil {
		return err
	}
	t.state = state
	t.store.add(&out)
	t.nextTimer = 0
	for _, due := range out.Timers {
		t.nextTimer = calendar.Earliest(t.nextTimer, due)
	}
	t.noteConfirmations(out.Decisions)
	return t.runPrograms(out.Effects)
}

func (t *tutoring) noteConfirmations(decisions []record.Decision) {
	for _, decision := range decisions {
		for _, change := range decision.Misconceptions {
			if change.To == record.Confirmed && t.curriculum.Misconception(change.ID) != nil {
				t.result.confirmed[change.ID] = t.learner.holds(change.ID)
			}
		}
	}
}
