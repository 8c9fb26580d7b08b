package object

import (
	"context"
	"net/http"
	"slices"

	"stepwell/domain/enrolment"
	"stepwell/domain/fault"
	"stepwell/domain/record"
	"stepwell/worker/agent"
	"stepwell/worker/auth"
	"stepwell/worker/store"
	"stepwell/worker/wire"
)

var (
	errErasedHolder = fault.New(fault.Unauthenticated, "token_revoked", "this token is from before an erasure of its id, or a revocation")
	errOtherPerson  = fault.New(fault.Forbidden, "forbidden",
		"this token is for another course, and this course has the id under another name or address")
)

// Guard checks a learner's token, or a mentor's groups, before a handler runs.
// All that it needs is in the object, so D1 is not asked.
func Guard(handle Handler) Handler {
	return func(ctx context.Context, a *agent.Agent, call wire.Call) (wire.Reply, error) {
		if call.Caller.Role == record.Learner {
			if err := checkToken(a, call.Caller, call.Course); err != nil {
				return wire.Reply{}, err
			}
		}
		if len(call.Caller.Groups) > 0 {
			if err := checkGroup(a.Store, call); err != nil {
				return wire.Reply{}, err
			}
		}
		return handle(ctx, a, call)
	}
}

// checkGroup answers for a learner of another mentor's group as for one who is not enrolled.
func checkGroup(s *store.Store, call wire.Call) error {
	loaded, err := s.Load(call.Course)
	if err != nil {
		return err
	}
	if !loaded.State.Enrolled() || !call.Caller.ReachesGroup(loaded.State.Group) {
		return fault.New(fault.NotFound, "learner_not_found", "none of your groups has this learner")
	}
	return nil
}

// checkToken refuses a token that is void, or that does not open the course. With no course, the
// handler must itself keep to those that the token opens.
func checkToken(a *agent.Agent, caller auth.Caller, course string) error {
	s := a.Store
	if err := caller.CheckRevocation(s.TokensRevokedAt); err != nil {
		return err
	}
	if now := a.Now(); caller.IssuedAt > now {
		if err := s.Tokens().NoteEarly(caller.TokenID, caller.ExpiresAt, now); err != nil {
			return err
		}
	}
	history, err := s.Tokens().History(caller.TokenID, caller.LinkID, caller.IssuedAt)
	if err != nil {
		return err
	}
	if history.SignedOut {
		return auth.ErrSignedOut
	}
	// Nearly every request ends here, with no more to read.
	inScope := course == "" || names(caller, course)
	if inScope && !history.Erased() {
		return nil
	}

	enrolments, err := s.Listed()
	if err != nil {
		return err
	}
	opened := openedBy(caller, history, enrolments)
	isAskedFor := func(id string) bool { return course == "" || id == course }
	exists := slices.ContainsFunc(enrolments, func(e store.Listed) bool { return isAskedFor(e.Course) })
	switch {
	case !exists || slices.ContainsFunc(opened, isAskedFor):
		return nil
	case inScope:
		return errErasedHolder
	default:
		return errOtherPerson
	}
}

// openedBy returns the courses that a token opens, in the order of enrolment. A token that names
// courses opens those and, unless it is confined, any other in which staff enrolled the same person.
func openedBy(caller auth.Caller, history store.TokenHistory, enrolments []store.Listed) []string {
	var admitted, named []string
	for _, e := range enrolments {
		if !history.Admits(e.EnrolledAt) {
			continue
		}
		admitted = append(admitted, e.Course)
		if names(caller, e.Course) {
			named = append(named, e.Course)
		}
	}
	if caller.Confined {
		return named
	}
	return within(admitted, enrolment.CoursesOf(store.People(enrolments), named))
}

// names reports whether a token is for a course. One that lists none is for all.
func names(caller auth.Caller, course string) bool {
	return len(caller.Courses) == 0 && !caller.Confined || slices.Contains(caller.Courses, course)
}

// within returns those of the courses that are allowed.
func within(courses, allowed []string) []string {
	return slices.DeleteFunc(courses, func(id string) bool { return !slices.Contains(allowed, id) })
}

// CheckToken does nothing. The edge calls it to learn whether a learner's token passes the object's checks.
func CheckToken(context.Context, *agent.Agent, wire.Call) (wire.Reply, error) {
	return wire.Reply{Status: http.StatusNoContent}, nil
}

// SignOut voids a learner's session and the link that began it.
func SignOut(_ context.Context, a *agent.Agent, call wire.Call) (wire.Reply, error) {
	err := a.Store.Tokens().SignOut(call.Caller.SessionTokens(), call.Caller.ExpiresAt, a.Now())
	return wire.Reply{Status: http.StatusNoContent}, err
}

// checkEnrolled is an order, so that a page of pictures uses up none of the learner's requests. It makes a route's checks itself.
func checkEnrolled(_ context.Context, a *agent.Agent, call wire.Call) (wire.Reply, error) {
	if err := checkToken(a, call.Caller, call.Course); err != nil {
		return wire.Reply{}, err
	}
	enrolments, err := a.Store.Listed()
	if err != nil {
		return wire.Reply{}, err
	}
	if !slices.ContainsFunc(enrolments, func(e store.Listed) bool { return e.Course == call.Course }) {
		return wire.Reply{}, fault.New(fault.Forbidden, "forbidden", "only those who are in this course may do this")
	}
	return done, nil
}

// openCourses is an order for a route at the edge, so it too makes a route's checks itself.
func openCourses(_ context.Context, a *agent.Agent, call wire.Call) (wire.Reply, error) {
	caller := call.Caller
	if err := checkToken(a, caller, ""); err != nil {
		return wire.Reply{}, err
	}
	history, err := a.Store.Tokens().History(caller.TokenID, caller.LinkID, caller.IssuedAt)
	if err != nil {
		return wire.Reply{}, err
	}
	enrolments, err := a.Store.Listed()
	return wire.OK(openedBy(caller, history, enrolments)), err
}

func revokeInCourse(_ context.Context, a *agent.Agent, call wire.Call) (wire.Reply, error) {
	if _, err := loadEnrolled(a.Store, call.Course); err != nil {
		return wire.Reply{}, err
	}
	return done, a.Store.Tokens().RevokeIn(call.Course, a.Now())
}

// startsAt tells the edge from when to count the days of a new link.
func startsAt(_ context.Context, a *agent.Agent, call wire.Call) (wire.Reply, error) {
	loaded, err := loadEnrolled(a.Store, call.Course)
	if err != nil {
		return wire.Reply{}, err
	}
	return wire.OK(max(loaded.State.StartsAt, loaded.State.EnrolledAt)), nil
}

func loadEnrolled(s *store.Store, course string) (*store.Enrolment, error) {
	loaded, err := s.Load(course)
	if err == nil && !loaded.State.Enrolled() {
		err = agent.NotEnrolled(course)
	}
	return loaded, err
}
