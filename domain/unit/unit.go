// Package unit divides a course into the units in which it is taught.
//
// An author writes no units. A unit is a skill with its lessons and quizzes, and with the projects
// whose last skill it is. Skills that are only ever taught together make one unit.
package unit

import (
	"slices"

	"stepwell/domain/course"
)

// Unit is a few skills, most often one, and the tasks on them.
type Unit struct {
	// ID is that of its last skill.
	ID         string
	Title      course.Text
	Competency string
	Skills     []string
	// Tasks are in the author's order.
	Tasks []*course.Task
}

// Syllabus holds a course's units. Each skill is in one of them, and so is each task but the diagnostic.
type Syllabus struct {
	// Units are in the author's order of skills, but each skill comes after those that it requires.
	Units []Unit

	placeOfSkill map[string]int
	placeOfTask  map[string]int
}

type syllabusKey struct{}

// SyllabusOf returns the units of a course. They are worked out once for each version.
func SyllabusOf(c *course.Course) *Syllabus {
	return course.Derived(c, syllabusKey{}, func() *Syllabus { return divide(c) })
}

// Place returns the index of a task's unit. A task that is in none, such as one that the agent made
// up, has the place of the skill that it was given for.
func (s *Syllabus) Place(taskID, skill string) (int, bool) {
	if place, found := s.placeOfTask[taskID]; found {
		return place, true
	}
	place, found := s.placeOfSkill[skill]
	return place, found
}

func divide(c *course.Course) *Syllabus {
	order := orderOf(c)
	s := &Syllabus{placeOfSkill: map[string]int{}, placeOfTask: map[string]int{}}
	hosts := order.hosts(c)
	for _, skill := range order.skills {
		if hosts[skill] == skill {
			s.placeOfSkill[skill] = len(s.Units)
			s.Units = append(s.Units, Unit{ID: skill})
		}
	}
	for _, skill := range order.skills {
		place := s.placeOfSkill[hosts[skill]]
		s.placeOfSkill[skill] = place
		s.Units[place].Skills = append(s.Units[place].Skills, skill)
	}
	s.placeTasks(c, order)
	s.nameUnits(c)
	return s
}

// placeTasks puts each task in the unit of its last skill. One that names no skill, such as an
// introduction, goes with the task after it.
func (s *Syllabus) placeTasks(c *course.Course, order teachingOrder) {
	place := len(s.Units) - 1
	for _, task := range slices.Backward(c.Tasks) {
		if task.ID == c.Diagnostic {
			continue
		}
		if len(task.Indicators) > 0 {
			place = s.placeOfSkill[order.last(task.Indicators)]
		}
		s.placeOfTask[task.ID] = place
	}
	for i := range c.Tasks {
		task := &c.Tasks[i]
		if place, found := s.placeOfTask[task.ID]; found {
			s.Units[place].Tasks = append(s.Units[place].Tasks, task)
		}
	}
}

func (s *Syllabus) nameUnits(c *course.Course) {
	for _, competency := range c.Competencies {
		for _, skill := range competency.Indicators {
			u := &s.Units[s.placeOfSkill[skill.ID]]
			if u.ID != skill.ID {
				continue
			}
			u.Competency = competency.ID
			u.Title = skill.Title
			if len(u.Skills) > 1 {
				// No one skill names them all, but the task that takes them up together does.
				u.Title = u.Tasks[0].Title
			}
		}
	}
}
