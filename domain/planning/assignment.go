package planning

import (
	"cmp"
	"slices"

	"stepwell/domain/attempt"
	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/record"
	"stepwell/domain/unit"
)

// motive tells apart the reasons that one purpose can have.
type motive string

const (
	skillsAreSound motive = "sound"   // A project or an exam comes because the learner is ready for it.
	backToBasics   motive = "basics"  // The feedback said to go over this first.
	guided         motive = "guided"  // Practice with hints and steps stands in for a lesson.
	anotherGo      motive = "another" // It is practice that cannot count yet.
	shared         motive = "shared"  // It is the quiz of the checks that are owed.
	afterSlip      motive = "slip"    // The probe follows a single sign.
)

// Reason is why a task was assigned, kept so that it can be worded again in another language.
type Reason struct {
	Purpose   record.Purpose `json:"purpose"`
	Indicator string         `json:"indicator,omitempty"`
	Chance    float64        `json:"chance"`
	Motive    motive         `json:"motive,omitempty"`
	// LeadsTo is the task that this one opens or prepares for.
	LeadsTo string `json:"leadsTo,omitempty"`
}

// Assign makes a task with an open attempt the current one, and returns the entry of the log that says why.
func (p *Progress) Assign(paper attempt.Paper, plan Plan, to Audience, now calendar.Time) record.Decision {
	id := paper.Task.ID
	task := p.Tasks[id]
	task.noteGiven(to.Course.Policy, now)
	task.FirstGiven = calendar.Earliest(task.FirstGiven, now)
	task.AsideUntil = 0
	// If they saw it in an earlier version, that stays the one they know until they read it again.
	task.Shown = cmp.Or(p.LastShown(id), paper.Course.Version)
	p.Tasks[id] = task

	winner := plan.Winner
	p.Current = id
	p.Reason = Reason{
		Purpose:   winner.Purpose,
		Indicator: winner.Indicator,
		Chance:    winner.CompletionProbability,
		Motive:    plan.motive,
		LeadsTo:   plan.leadsTo,
	}
	p.Unit = cmp.Or(unitReached(winner, to.Course), p.Unit)
	p.ReplanAt = 0
	p.MentorRestsUntil = 0
	p.Reword(paper, to)
	return record.Decision{Kind: record.PlanDecision, Action: new(p.Action), Winner: &winner, RunnersUp: plan.RunnersUp}
}

// unitReached returns the id of a task's unit if the task is a step along the path, and else "".
func unitReached(assigned record.Candidate, c *course.Course) string {
	onPath := []record.Purpose{record.Diagnose, record.Learn, record.Show, record.Unlock, record.Finish}
	syllabus := unit.SyllabusOf(c)
	place, found := syllabus.Place(assigned.TaskID, assigned.Indicator)
	if !found || !slices.Contains(onPath, assigned.Purpose) {
		return ""
	}
	return syllabus.Units[place].ID
}

// Reword puts the reason for the current task into the learner's present language.
func (p *Progress) Reword(current attempt.Paper, to Audience) {
	p.Action = to.assignment(current, p.Reason)
}

// Rest carries out a plan that has no task, and returns the action that it amounts to.
func (p *Progress) Rest(plan Plan, to Audience) record.Action {
	p.Current = ""
	p.Action = to.rest(plan)
	p.ReplanAt = plan.Until
	return p.Action
}

// MentorResolved notes that a mentor has closed the ticket for being stuck. If the impasse stays,
// the learner waits, and it is put to a mentor again only after as long as a review takes.
func (p *Progress) MentorResolved(policy course.Policy, now calendar.Time) {
	if p.Action.Type == record.CallMentor {
		p.MentorRestsUntil = now.Add(policy.ReviewEvery)
	}
}

// Choose follows a learner who has started a task of their own choice. It returns the plan that
// makes that task the current one, or false if the plan stays as it is.
func (p *Progress) Choose(taskID string, expected float64) (Plan, bool) {
	p.SetAside(taskID, 0)
	// A learner who has met their goals may look at any task, and stays finished.
	if taskID == p.Current || p.Action.Type == record.Done {
		return Plan{}, false
	}
	chosen := record.Candidate{TaskID: taskID, Purpose: record.Chosen, CompletionProbability: expected}
	return Plan{Type: record.AssignTask, Winner: chosen}, true
}

// SetAside keeps a task's attempt, and holds the task back until a time unless nothing else helps.
func (p *Progress) SetAside(taskID string, until calendar.Time) {
	task := p.Tasks[taskID]
	task.AsideUntil = until
	p.Tasks[taskID] = task
	p.Attempts.Keep(taskID)
	if until > 0 && taskID == p.Basics.TaskID {
		// They have turned away from it, so it loses its place at the head of the path.
		p.Basics = Basics{}
	}
}
