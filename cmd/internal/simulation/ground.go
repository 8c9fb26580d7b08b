package simulation

import (
	"cmp"
	"slices"

	"stepwell/domain/answer"
	"stepwell/domain/course"
)

const middling = 0.5 // a question's hardness, unless the author set it

// ground is a course with what every simulated learner needs to know of it.
type ground struct {
	*course.Course
	syllabus   []*course.Task // in the author's order, but each after what it requires
	targets    []target
	goalTasks  []string
	minutesMax float64 // of study, after which a learner is going in circles
}

// target is a level that a goal asks for, and the questions that the true skill is measured on.
type target struct {
	indicator string
	level     int
	sample    []yardstick
}

type yardstick struct {
	hardness, guess float64
	traps           []string
}

func newGround(c *course.Course) *ground {
	const lapsMax, minutesPerSkill = 10, 10
	g, listed := &ground{Course: c}, map[string]bool{c.Diagnostic: true}
	var list func(id string)
	list = func(id string) {
		if task := c.Task(id); !listed[id] {
			listed[id] = true
			for _, required := range task.Requires {
				list(required)
			}
			g.syllabus = append(g.syllabus, task)
			g.minutesMax += lapsMax * minutesFor(task, cmp.Or(task.Pick, len(task.Questions)))
		}
	}
	for _, task := range c.Tasks {
		list(task.ID)
	}
	levels := map[string]int{}
	for _, goal := range c.Goals {
		g.goalTasks = append(
			g.goalTasks,
			slices.DeleteFunc(slices.Clone(goal.Tasks), func(id string) bool { return id == c.Diagnostic })...)
		for id, level := range goal.Targets {
			levels[id] = max(levels[id], level)
		}
	}
	for _, indicator := range c.Indicators {
		if level := levels[indicator.ID]; level > 0 {
			g.targets = append(g.targets, target{indicator.ID, level, sampleOn(c, indicator.ID)})
		}
	}
	g.minutesMax = max(g.minutesMax, float64(lapsMax*minutesPerSkill*len(g.targets)))
	return g
}

func sampleOn(c *course.Course, indicator string) []yardstick {
	const sampleMax = 24
	var sample []yardstick
	cards := c.QuestionsOn(indicator)
	for i := 0; i < len(cards); i += 1 + len(cards)/sampleMax {
		sample = append(sample, yardstick{cards[i].Hardness(), answer.GuessChance(c.Question(cards[i].ID).Item()), cards[i].Traps})
	}
	if sample == nil {
		return []yardstick{{hardness: middling}}
	}
	return sample
}

// minutesFor takes the author's word for it, or else a minute a question, and adds the time to open the task.
func minutesFor(task *course.Task, questions int) float64 {
	const opening, lesson, project = 0.25, 5, 30
	usual := map[course.TaskType]float64{course.Lesson: lesson, course.Quiz: float64(questions), course.Project: project}
	return opening + cmp.Or(task.Minutes, usual[task.Type])
}
