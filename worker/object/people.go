package object

import (
	"context"
	"slices"

	"stepwell/domain/enrolment"
	"stepwell/domain/fault"
	"stepwell/worker/agent"
	"stepwell/worker/auth"
	"stepwell/worker/store"
	"stepwell/worker/wire"
)

var erased = wire.OK(map[string]string{"status": "erased"})

// People replies with those who hold the id.
func People(_ context.Context, a *agent.Agent, call wire.Call) (wire.Reply, error) {
	enrolments, err := a.Store.Listed()
	if err != nil {
		return wire.Reply{}, err
	}
	if len(enrolments) == 0 {
		return wire.Reply{}, agent.ErrUnknownLearner
	}
	return wire.OK(map[string]any{"learnerId": call.Learner, "people": store.People(enrolments)}), nil
}

// ErasePerson erases the one person who holds the id, or the one who holds it in the course that the query names.
func ErasePerson(ctx context.Context, a *agent.Agent, call wire.Call) (wire.Reply, error) {
	reply, err := erasePerson(ctx, a, call)
	if err != nil {
		return wire.Reply{}, err
	}
	a.Sleep(auth.RestOfSecond(a.Now()))
	return reply, nil
}

func erasePerson(ctx context.Context, a *agent.Agent, call wire.Call) (wire.Reply, error) {
	enrolments, err := a.Store.Listed()
	if err != nil {
		return wire.Reply{}, err
	}
	people := store.People(enrolments)
	course := call.Query().Get("course")
	theirs := enrolment.CoursesOf(people, []string{course})
	switch {
	case course == "" && len(people) > 1:
		return wire.Reply{}, fault.New(fault.Conflict, "shared_id", "%s; name a course of the one who is meant", enrolment.Describe(people))
	case course != "" && len(theirs) == 0 && !a.Store.Erasing:
		return erased, removeStraySeat(ctx, a, call.Learner, course)
	case len(people) > 1:
		return erased, agent.Eraser{Agent: a}.EraseCourses(ctx, call.Learner, theirs)
	case len(people) == 1:
		if err := a.Store.Tokens().NoteErasure(a.Now()); err != nil {
			return wire.Reply{}, err
		}
	}
	return Erase(ctx, a, call)
}

// removeFromCourse erases a learner's record in one course, and leaves their others as they are.
func removeFromCourse(ctx context.Context, a *agent.Agent, call wire.Call) (wire.Reply, error) {
	courses, err := a.Store.Courses()
	if err != nil {
		return wire.Reply{}, err
	}
	if !slices.Contains(courses, call.Course) {
		return erased, removeStraySeat(ctx, a, call.Learner, call.Course)
	}
	if err := (agent.Eraser{Agent: a}).EraseCourses(ctx, call.Learner, []string{call.Course}); err != nil {
		return wire.Reply{}, err
	}
	a.Sleep(auth.RestOfSecond(a.Now()))
	return erased, nil
}

// removeStraySeat is for a course that the object has nothing of. A call that was cut short may have left a seat on its roster.
func removeStraySeat(ctx context.Context, a *agent.Agent, learner, course string) error {
	found, err := agent.Eraser{Agent: a}.RemoveSeats(ctx, learner, []string{course})
	if err == nil && !found {
		return agent.NotEnrolled(course)
	}
	return err
}

// Goals replies with the ids of the goals that the learner chose. With none, they have all of the course's.
func Goals(_ context.Context, a *agent.Agent, call wire.Call) (wire.Reply, error) {
	loaded, err := a.Store.Load(call.Course)
	if err != nil {
		return wire.Reply{}, err
	}
	if !loaded.State.Enrolled() {
		return wire.Reply{}, agent.ErrUnknownLearner
	}
	return wire.OK(loaded.State.Goals), nil
}
