package planning

import (
	"stepwell/domain/attempt"
	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/record"
)

// Revised returns the evaluation that a new attempt at a task would revise, or "". Every attempt at
// a project revises the one before, and a quiz is revised only after a failure.
func (p *Progress) Revised(t *course.Task) string {
	past := p.Tasks[t.ID]
	if course.IsMadeUp(t.ID) || t.Type != course.Project && past.Failures == 0 {
		return ""
	}
	return past.Evaluation
}

// Submit closes an attempt, which then awaits Conclude or Refund. A lesson has no evaluation.
func (p *Progress) Submit(s attempt.Sitting, evaluationID string, now calendar.Time) {
	id := s.Task.ID
	task := p.Tasks[id]
	if task.At.Add(s.Course.Policy.FreshAfter) <= now && task.Submitted > 0 {
		task.Used = 0
		task.RenewedAt = now
	}
	task.Submitted++
	task.At = now
	task.Evaluation = evaluationID
	task.Pending = true
	task.Guided = p.Current == id && p.Reason.Motive == guided
	task.Referred = false
	task.AsideUntil = 0
	task.Shown = 0
	p.Tasks[id] = task
	p.Attempts.Close(id)
	p.Basics.noteHandedIn(s.Task)

	if p.Current == id {
		p.Current = ""
		// A review cannot lead to a loop, since only time brings another. Nor can another go, which maxRepeats bounds.
		if p.Reason.Purpose != record.Refresh && p.Reason.Motive != anotherGo {
			p.Fruitless++
		}
	}
	if wasLaborious(s, now) {
		p.moveStrain(1)
	}
}

// Conclude notes the outcome of a submitted attempt.
func (p *Progress) Conclude(t *course.Task, passed bool) {
	task := p.Tasks[t.ID]
	task.Pending = false
	task.Faults = 0
	if passed {
		p.notePass(t.ID, &task)
		task.Used = 0
		task.Failures = 0
	} else {
		task.Failures++
		// A made-up quiz has other questions each time, so it has no attempts to use up.
		if !course.IsMadeUp(t.ID) {
			task.Used++
		}
	}
	p.Tasks[t.ID] = task

	switch {
	case t.Type == course.Lesson:
		// Reading says nothing about how hard the learner finds the work.
	case passed:
		p.moveStrain(0)
	default:
		p.moveStrain(1)
	}
}

// notePass counts a pass. The first of an author's task is progress.
func (p *Progress) notePass(id string, task *Task) {
	if !task.Passed() && !course.IsMadeUp(id) {
		p.Unstall()
	}
	task.Passes++
}

// Refund takes back a submission that could not be judged through no lack of skill.
func (p *Progress) Refund(taskID string) {
	task := p.Tasks[taskID]
	task.Submitted--
	task.Faults++
	task.Pending = false
	task.Given = task.Given[:max(0, len(task.Given)-1)]
	p.Tasks[taskID] = task
}
