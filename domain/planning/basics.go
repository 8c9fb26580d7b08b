package planning

import (
	"cmp"
	"slices"

	"stepwell/domain/course"
	"stepwell/domain/mastery"
	"stepwell/domain/record"
)

// basicsMax is the most skills that a learner goes over before they try a task again.
const basicsMax = 3

// Basics is what a learner was last told to go over before they come back to a task.
type Basics struct {
	TaskID string `json:"taskId"`
	// Skills are those that they have yet to read about.
	Skills []string `json:"skills,omitempty"`
}

// SendBack notes that an author's task fell short on some skills, and that another try has to wait
// for teaching. A weak prerequisite comes first, and the missed skills follow from the weakest on.
func (b *Basics) SendBack(task *course.Task, missed []string, c *course.Course, model *mastery.Model) {
	if course.IsMadeUp(task.ID) {
		return
	}
	skills := slices.DeleteFunc(slices.Clone(missed), func(id string) bool { return c.Indicator(id) == nil })
	slices.SortStableFunc(skills, func(x, y string) int { return cmp.Compare(model.Of(x).Estimate, model.Of(y).Estimate) })
	if weak := model.WeakPrerequisite(c, skills); weak != nil && !slices.Contains(skills, weak.ID) {
		skills = slices.Insert(skills, 0, weak.ID)
	}
	*b = Basics{TaskID: task.ID, Skills: skills[:min(len(skills), basicsMax)]}
}

// noteHandedIn ticks off the skills that a lesson is about, and ends the matter once the task is tried again.
func (b *Basics) noteHandedIn(task *course.Task) {
	switch {
	case task.ID == b.TaskID:
		*b = Basics{}
	case teaches(task):
		b.Skills = slices.DeleteFunc(slices.Clone(b.Skills), func(id string) bool { return slices.Contains(task.Indicators, id) })
	}
}

// offerBasics keeps the word of the feedback: it offers a reading on each of the skills in turn, and
// then a project that was sent back. A quiz comes back by the path, since the same questions at once prove little.
func (pl *planner) offerBasics() {
	basics := pl.progress.Basics
	failed := pl.Course.Task(basics.TaskID)
	if failed == nil || pl.progress.Passed(failed.ID) {
		return
	}
	for _, skill := range basics.Skills {
		if pl.Course.Indicator(skill) == nil {
			continue
		}
		a := pl.reteaching(skill, urgent)
		a.motive = backToBasics
		a.leadsTo = failed.ID
		if readings := pl.library.worthReading(skill); len(readings) > 0 && !pl.isSetAside(readings[0].taskID) && pl.offer(a, readings[0]) {
			return
		}
	}
	if failed.Type == course.Project {
		pl.offerTask(urgently(record.Redo, ""), failed)
	}
}
