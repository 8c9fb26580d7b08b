package unit

import (
	"cmp"
	"slices"

	"stepwell/domain/course"
)

// teachingOrder is the author's order of skills, with each after those that it requires.
type teachingOrder struct {
	skills []string
	index  map[string]int
}

func orderOf(c *course.Course) teachingOrder {
	order := teachingOrder{index: map[string]int{}}
	var add func(skill string)
	add = func(skill string) {
		if _, added := order.index[skill]; added {
			return
		}
		// Loading a course refuses a circle of requirements.
		for _, required := range c.Indicator(skill).Requires {
			add(required)
		}
		order.index[skill] = len(order.skills)
		order.skills = append(order.skills, skill)
	}
	for _, skill := range c.Indicators {
		add(skill.ID)
	}
	return order
}

// last returns the one of some skills that is taught last.
func (o teachingOrder) last(skills []string) string {
	return slices.MaxFunc(skills, func(a, b string) int { return cmp.Compare(o.index[a], o.index[b]) })
}

// hosts returns for each skill the one whose unit it is in. That is the skill itself, unless all its
// lessons and quizzes go on to later skills. Then it is taught with the earliest of those.
func (o teachingOrder) hosts(c *course.Course) map[string]string {
	hosts := map[string]string{}
	for _, skill := range slices.Backward(o.skills) {
		earliest := ""
		for _, task := range c.TasksOn(skill) {
			if task.Type == course.Project || task.ID == c.Diagnostic {
				continue
			}
			if last := o.last(task.Indicators); earliest == "" || o.index[last] < o.index[earliest] {
				earliest = last
			}
		}
		hosts[skill] = cmp.Or(hosts[earliest], skill)
	}
	return hosts
}
