package cohort_test

import (
	"bytes"
	"fmt"
	"os"
	"slices"
	"testing"

	"stepwell/domain/cohort"
	"stepwell/domain/course"
	"stepwell/domain/coursefile"
	"stepwell/domain/unit"
)

func TestAClassIsSpreadOverTheUnitsAndSomeAreBehind(t *testing.T) {
	t.Parallel()
	file, err := os.ReadFile("../../courses/fractions.json")
	if err != nil {
		t.Fatal(err)
	}
	packed, err := coursefile.LoadPacked(file)
	if err != nil {
		t.Fatal(err)
	}
	c, err := course.Unpack(bytes.Join(slices.Collect(packed.Pieces()), nil), 1)
	if err != nil {
		t.Fatal(err)
	}
	syllabus := unit.SyllabusOf(c)
	first, third := syllabus.Units[0], syllabus.Units[2]
	class := cohort.Directory{
		{ID: "slow", Status: "active", Task: first.Tasks[0].ID},
		{ID: "late", Status: "active", Unit: third.ID, Overdue: true, Idle: true},
		{ID: "b", Status: "active", Unit: third.ID},
		{ID: "done", Status: "active", Finished: true, Idle: true},
		{ID: "paused", Status: "paused", Unit: first.ID, Overdue: true},
		{ID: "gone", Status: "withdrawn", Unit: first.ID},
		{ID: "next term", Status: "active", Group: "spring", Task: c.Diagnostic},
	}

	before, units := class.Spread(syllabus)
	if got := fmt.Sprint(before, units[:3]); got != "1 [{2 3} {0 3} {2 1}]" {
		t.Errorf("the spread is %s", got)
	}
	behind := ""
	for _, one := range class.Behind(syllabus) {
		behind += fmt.Sprintln(one.LearnerID, one.UnitsDone, one.Why)
	}
	if behind != "late 2 [overdue idle]\nslow 0 [pace]\n" {
		t.Errorf("behind are:\n%s", behind)
	}
	if got := class.Headcount(); got != (cohort.Headcount{Total: 7, Active: 4, Paused: 1, Withdrawn: 1, Finished: 1}) {
		t.Errorf("the headcount is %+v", got)
	}
}
