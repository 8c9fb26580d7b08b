package planning

import (
	"cmp"
	"slices"

	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/fault"
)

// Opens returns when a task opens for the learner, or zero if it always is open. The course's zone
// comes before the learner's own, so that nobody sees an exam early by moving east.
func (d Deadlines) Opens(task *course.Task) calendar.Time {
	return task.Opens.At(d.start(), cmp.Or(d.Course.TimeZone, d.Learner.Profile.TimeZone))
}

// ClosedUntil returns when a task opens if that is still to come, or else zero. What the learner has begun stays open.
func (d Deadlines) ClosedUntil(taskID string, now calendar.Time) calendar.Time {
	task := d.Course.Task(taskID)
	if task == nil || task.Opens == "" || d.Progress.Tasks[taskID].Submitted > 0 || d.Progress.Attempts[taskID].Started() {
		return 0
	}
	if opens := d.Opens(task); opens > now {
		return opens
	}
	return 0
}

// Barrier returns why the learner cannot work on a task now, or nil.
func (d Deadlines) Barrier(task *course.Task, now calendar.Time) *fault.Error {
	if opens := d.ClosedUntil(task.ID, now); opens > 0 {
		return fault.New(fault.Conflict, "task_locked", "%q opens at %s", task.ID, opens)
	}
	if d.Progress.Attempts.Has(task.ID) {
		return nil
	}
	return d.Progress.barrier(d.Course, task, now)
}

// Unopened returns when each task opens that has yet to. It is nil in most courses.
func (d Deadlines) Unopened(now calendar.Time) calendar.Times {
	var unopened calendar.Times
	for i := range d.Course.Tasks {
		task := &d.Course.Tasks[i]
		if task.Opens == "" {
			continue
		}
		if opens := d.ClosedUntil(task.ID, now); opens > 0 {
			if unopened == nil {
				unopened = calendar.Times{}
			}
			unopened[task.ID] = opens
		}
	}
	return unopened
}

func (s *Situation) isUnopened(taskID string) bool { return s.Unopened[taskID] > 0 }

// skillOpensAt returns when work on a skill may begin, or zero if it may now. That is when its first lesson
// opens or, if it has none, its first task. Practice before then would run ahead of the teacher's plan.
func (s *Situation) skillOpensAt(indicator string) calendar.Time {
	if len(s.Unopened) == 0 {
		return 0
	}
	tasks := s.Course.TasksOn(indicator)
	hasLesson := slices.ContainsFunc(tasks, func(task *course.Task) bool { return task.Type == course.Lesson })
	var first calendar.Time
	for _, task := range tasks {
		switch {
		case task.ID == s.Course.Diagnostic || hasLesson && task.Type != course.Lesson:
			// It does not introduce the skill.
		case !s.isUnopened(task.ID):
			return 0
		default:
			first = calendar.Earliest(first, s.Unopened[task.ID])
		}
	}
	return first
}

// isUnpublished reports whether a question is only in quizzes that have yet to open.
func (s *Situation) isUnpublished(q *course.Metadata) bool {
	if len(s.Unopened) == 0 {
		return false
	}
	quizzes := s.Course.QuizzesWith(q.ID)
	return len(quizzes) > 0 && !slices.ContainsFunc(quizzes, func(id string) bool { return !s.isUnopened(id) })
}

// openingAt returns the id of the first task that opens at a time, or "".
func (s *Situation) openingAt(at calendar.Time) string {
	for i := range s.Course.Tasks {
		if id := s.Course.Tasks[i].ID; s.isUnopened(id) && s.Unopened[id] == at {
			return id
		}
	}
	return ""
}

// takeBackUnopened withdraws a task that was assigned before a new start or a new version put its opening off.
func takeBackUnopened(p *Progress, unopened calendar.Times) {
	for id := range unopened {
		p.Attempts.Close(id)
		if p.Current == id {
			p.Current = ""
		}
	}
}
