package planning

import (
	"slices"

	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/mastery"
	"stepwell/domain/unit"
)

// UnitState says where a learner is with a unit.
type UnitState string

const (
	unitCurrent  UnitState = "current"
	unitDone     UnitState = "done"
	unitStarted  UnitState = "started"
	unitAhead    UnitState = "ahead"
	unitOptional UnitState = "optional" // None of the learner's goals needs it.
)

// TaskState says where a learner is with a task.
type TaskState string

const (
	taskCurrent  TaskState = "current"
	taskPassed   TaskState = "passed"
	taskMarking  TaskState = "marking"
	taskFailed   TaskState = "failed"
	taskOpen     TaskState = "open"
	taskOptional TaskState = "optional" // It was not done, and nothing needs it.
	taskLocked   TaskState = "locked"
	taskResting  TaskState = "resting" // Its attempts are used up.
)

// Standing is a task's state and, if it cannot be started, what opens it.
type Standing struct {
	State TaskState
	// OpensAfter holds the tasks to pass: all of them for a lock, and any one for used-up attempts.
	OpensAfter []string
	// OpensAt is when time opens it, or zero. A lock needs its tasks too.
	OpensAt calendar.Time
}

// Map says where a learner stands with each unit and task of a course.
type Map struct {
	Syllabus *unit.Syllabus
	// Targets holds the level that the goals need in each skill that they name.
	Targets map[string]int

	progress *Progress
	course   *course.Course
	model    *mastery.Model
	now      calendar.Time
	unopened calendar.Times
	// short holds the skills that are below what the goals need, prerequisites included.
	short map[string]bool
	// needed holds the goals' tasks, and those that open them.
	needed map[string]bool
}

// MapOf returns a learner's map. Of the situation it reads the course, the goals, the model, the time and what is unopened.
func MapOf(p *Progress, s Situation) Map {
	m := Map{
		Syllabus: unit.SyllabusOf(s.Course),
		Targets:  targetsOf(s.Goals),
		progress: p,
		course:   s.Course,
		model:    s.Model,
		now:      s.Now,
		unopened: s.Unopened,
		short:    map[string]bool{},
		needed:   map[string]bool{},
	}
	for _, gap := range Gaps(s.Course, s.Goals, s.Model) {
		m.short[gap.Indicator] = true
	}
	for _, goal := range s.Goals {
		m.need(goal.Tasks)
	}
	return m
}

func (m Map) need(taskIDs []string) {
	for _, id := range taskIDs {
		if !m.needed[id] {
			m.needed[id] = true
			m.need(m.course.Task(id).Requires)
		}
	}
}

// Needs reports whether the learner's goals cannot be met without passing a task.
func (m Map) Needs(taskID string) bool { return m.needed[taskID] }

// Here returns the id of the unit that the current task is in, or "".
func (m Map) Here() string {
	place, found := m.Syllabus.Place(m.progress.Current, m.progress.Reason.Indicator)
	if !found || m.progress.Current == "" {
		return ""
	}
	return m.Syllabus.Units[place].ID
}

// Unit returns the state of a unit.
func (m Map) Unit(u unit.Unit) UnitState {
	known := func(skill string) bool {
		return m.Targets[skill] > 0 || m.model.Of(skill).Level >= mastery.Developing
	}
	required := func(task *course.Task) bool { return m.needed[task.ID] }
	switch {
	case u.ID == m.Here():
		return unitCurrent
	case m.hasWorkLeft(u) && hasBegun(u, m.progress):
		return unitStarted
	case m.hasWorkLeft(u):
		return unitAhead
	case slices.ContainsFunc(u.Skills, known) || slices.ContainsFunc(u.Tasks, required):
		return unitDone
	default:
		return unitOptional
	}
}

func (m Map) hasWorkLeft(u unit.Unit) bool {
	owed := func(task *course.Task) bool { return m.needed[task.ID] && !m.progress.Passed(task.ID) }
	return slices.ContainsFunc(u.Skills, m.isShort) || slices.ContainsFunc(u.Tasks, owed)
}

func (m Map) isShort(skill string) bool { return m.short[skill] }

// Task returns the standing of one of the author's tasks.
func (m Map) Task(task *course.Task) Standing {
	past := m.progress.Tasks[task.ID]
	locks := m.progress.locks(task)
	renewal := past.attemptsRenewAt(m.course.Policy, m.now)
	switch {
	case task.ID == m.progress.Current:
		return Standing{State: taskCurrent}
	case past.Pending:
		return Standing{State: taskMarking}
	case past.Passed():
		return Standing{State: taskPassed}
	case len(locks) > 0 || m.unopened[task.ID] > 0:
		return Standing{State: taskLocked, OpensAfter: locks, OpensAt: m.unopened[task.ID]}
	case renewal > 0:
		return Standing{State: taskResting, OpensAfter: m.lessonsThatRenew(task), OpensAt: renewal}
	case !m.needed[task.ID] && !slices.ContainsFunc(task.Indicators, m.isShort):
		return Standing{State: taskOptional}
	case past.Failures > 0:
		return Standing{State: taskFailed}
	default:
		return Standing{State: taskOpen}
	}
}

// lessonsThatRenew returns the open lessons on a task's skills, if reading one would give its attempts back.
func (m Map) lessonsThatRenew(task *course.Task) []string {
	if !m.progress.Tasks[task.ID].lessonRenews(m.course.Policy, m.now) {
		return nil
	}
	var ids []string
	for _, skill := range task.Indicators {
		for _, lesson := range m.course.TasksOn(skill) {
			isOpen := !m.progress.isLocked(lesson) && m.unopened[lesson.ID] == 0
			if lesson.Type == course.Lesson && isOpen && !slices.Contains(ids, lesson.ID) {
				ids = append(ids, lesson.ID)
			}
		}
	}
	return ids
}

// hasBegun reports whether the learner has handed in anything in a unit.
func hasBegun(u unit.Unit, p *Progress) bool {
	handedIn := func(task *course.Task) bool { return p.Tasks[task.ID].Submitted > 0 }
	practised := func(skill string) bool {
		return p.Tasks[course.ReviewPrefix+skill].Submitted > 0 || p.Tasks[course.ProbePrefix+skill].Submitted > 0
	}
	return slices.ContainsFunc(u.Tasks, handedIn) || slices.ContainsFunc(u.Skills, practised)
}
