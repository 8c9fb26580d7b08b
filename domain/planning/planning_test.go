package planning

import (
	"fmt"
	"testing"

	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/mastery"
	"stepwell/domain/record"
	"stepwell/domain/unit"
)

func TestSwitchingTasksDoesNotGrowTheState(t *testing.T) {
	policy := course.DefaultPolicy()
	var task Task
	now := calendar.Time(1).Add(calendar.Day)
	for range 240 {
		now = now.Add(calendar.Second)
		task.noteGiven(policy, now)
	}
	if len(task.Given) > policy.MaxRepeats+1 {
		t.Errorf("%d assignments are kept", len(task.Given))
	}
	thirdLast := now.Add(-2 * calendar.Second)
	if got, want := task.blockedUntil(policy, now), thirdLast.Add(policy.FreshAfter); got != want {
		t.Errorf("the task is blocked until %s, want %s", got, want)
	}
}

// Each walk down the chain would offer its first link again.
func TestAChainIsWalkedOnceForAllItsLinks(t *testing.T) {
	outline := course.Outline{
		Policy:       course.DefaultPolicy(),
		Competencies: []course.Competency{{Indicators: []course.Indicator{{ID: "skill"}}}},
	}
	for n := range 200 {
		task := course.Task{ID: fmt.Sprint("lesson", n), Type: course.Lesson}
		if n > 0 {
			task.Requires = []string{fmt.Sprint("lesson", n-1)}
		}
		outline.Tasks = append(outline.Tasks, task)
	}
	c, err := course.Unpack(course.Pack(outline, nil), 1)
	if err != nil {
		t.Fatal(err)
	}
	pl := &planner{
		Situation: Situation{Course: c, Model: &mastery.Model{}},
		progress:  &Progress{},
		syllabus:  unit.SyllabusOf(c),
		claims:    map[string]claim{},
	}
	for i := range c.Tasks[1:] {
		pl.offerTask(aim{purpose: record.Finish, tier: ready, value: 1, relevance: 1, need: needFull}, &c.Tasks[i+1])
	}
	if len(pl.candidates) != 1 || pl.candidates[0].TaskID != "lesson0" {
		t.Errorf("there are %d candidates, want lesson0 alone", len(pl.candidates))
	}
}
