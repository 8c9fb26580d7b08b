package simulation

import (
	"cmp"
	"slices"

	"stepwell/domain/answer"
	"stepwell/domain/course"
)

// mediumHardness is the hardness of a question whose author set none.
const mediumHardness = 0.5

// A learner who studies for courseLengthsMax times the length of the course is taken to be in a loop.
// A course with few tasks counts as minutesPerTargetMin long for each of its targets.
const (
	courseLengthsMax    = 10
	minutesPerTargetMin = 10
)

// curriculum is a course, with what is worked out from it once for all simulated learners.
type curriculum struct {
	*course.Course
	syllabus   []*course.Task // The tasks in the author's order, but each after those that it requires.
	targets    []target
	goalTasks  []string
	minutesMax float64
}

// target is a level that a goal asks for, and the questions on which the hidden skill is measured.
type target struct {
	indicator string
	level     int
	sample    []sampledQuestion
}

type sampledQuestion struct {
	hardness    float64
	guessChance float64
	traps       []string
}

func newCurriculum(c *course.Course) *curriculum {
	syllabus := syllabusOf(c)
	targets := targetsOf(c)
	minutesMax := 0.0
	for _, task := range syllabus {
		minutesMax += courseLengthsMax * minutesFor(task, questionsAsked(task))
	}
	return &curriculum{
		Course:     c,
		syllabus:   syllabus,
		targets:    targets,
		goalTasks:  goalTasksOf(c),
		minutesMax: max(minutesMax, float64(courseLengthsMax*minutesPerTargetMin*len(targets))),
	}
}

// syllabusOf leaves out the diagnostic, since only the agent can use its result.
func syllabusOf(c *course.Course) []*course.Task {
	var syllabus []*course.Task
	listed := map[string]bool{c.Diagnostic: true}
	var list func(id string)
	list = func(id string) {
		if listed[id] {
			return
		}
		listed[id] = true
		task := c.Task(id)
		for _, required := range task.Requires {
			list(required)
		}
		syllabus = append(syllabus, task)
	}
	for _, task := range c.Tasks {
		list(task.ID)
	}
	return syllabus
}

func goalTasksOf(c *course.Course) []string {
	var ids []string
	for _, goal := range c.Goals {
		ids = append(ids, goal.Tasks...)
	}
	return slices.DeleteFunc(ids, func(id string) bool { return id == c.Diagnostic })
}

// targetsOf takes the highest level that any goal asks of each indicator.
func targetsOf(c *course.Course) []target {
	var targets []target
	for _, indicator := range c.Indicators {
		level := 0
		for _, goal := range c.Goals {
			level = max(level, goal.Targets[indicator.ID])
		}
		if level > 0 {
			targets = append(targets, target{indicator: indicator.ID, level: level, sample: sampleOn(c, indicator.ID)})
		}
	}
	return targets
}

// sampleOn picks questions at even intervals from those on an indicator.
func sampleOn(c *course.Course, indicator string) []sampledQuestion {
	const sampleMax = 24
	questions := c.QuestionsOn(indicator)
	if len(questions) == 0 {
		return []sampledQuestion{{hardness: mediumHardness}}
	}
	var sample []sampledQuestion
	interval := 1 + len(questions)/sampleMax
	for i := 0; i < len(questions); i += interval {
		q := questions[i]
		sample = append(sample, sampledQuestion{
			hardness:    q.Hardness(),
			guessChance: answer.GuessChance(c.Question(q.ID).Item()),
			traps:       q.Traps,
		})
	}
	return sample
}

// questionsAsked returns how many questions one attempt at a task has.
func questionsAsked(task *course.Task) int { return cmp.Or(task.Pick, len(task.Questions)) }

// minutesFor returns the author's estimate for a task, or else the usual time, plus the time to open it.
func minutesFor(task *course.Task, questions int) float64 {
	const openingMinutes = 0.25
	var usual float64
	switch task.Type {
	case course.Lesson:
		usual = 5
	case course.Quiz:
		usual = float64(questions)
	case course.Project:
		usual = 30
	}
	return openingMinutes + cmp.Or(task.Minutes, usual)
}

// asReading returns what a lesson counts as. The hidden models know nothing of one that the agent
// puts together, and would take it for a new lesson that is quick to read. So that the agent gains
// nothing from that, it teaches as much and takes as long as reading the skill's own lesson again.
func (c *curriculum) asReading(lesson *course.Task) *course.Task {
	if !course.IsMadeUp(lesson.ID) {
		return lesson
	}
	reading := *lesson
	for _, task := range c.TasksOn(lesson.Indicators[0]) {
		if task.Type == course.Lesson {
			reading.ID = task.ID
			reading.Minutes = task.Minutes
			break
		}
	}
	return &reading
}
