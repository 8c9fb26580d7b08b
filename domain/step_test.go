package domain_test

import (
	"runtime"
	"testing"
	"weak"

	"stepwell/domain"
	"stepwell/domain/enrolment"
)

// The Worker caches hundreds of states, and counts only their own size.
func TestAStateKeepsNoCourseInMemory(t *testing.T) {
	t.Parallel()
	learner := coinCourse(t)
	course, err := learner.Version(1)
	if err != nil {
		t.Fatal(err)
	}
	watched := weak.Make(course)
	in := domain.Input{At: 1, CourseVersion: 1, Enrolment: &enrolment.Enrolment{LearnerID: "ann", Incarnation: "first"}}
	state, _, err := domain.Step(learner, learner, new(domain.State), in)
	if err != nil {
		t.Fatal(err)
	}

	runtime.GC()
	if watched.Value() != nil {
		t.Error("the course is still in memory")
	}
	runtime.KeepAlive(state)
}
