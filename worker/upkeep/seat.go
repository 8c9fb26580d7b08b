package upkeep

import (
	"context"

	"stepwell/domain"
	"stepwell/domain/calendar"
	"stepwell/domain/cohort"
	"stepwell/domain/course"
	"stepwell/domain/encode"
	"stepwell/domain/enrolment"
	"stepwell/domain/fault"
	"stepwell/worker/wire"
)

// ReadEnrolment reads and checks a request to enrol.
func ReadEnrolment(body []byte, c *course.Course) (enrolment.Enrolment, error) {
	entry, err := enrolment.Parse(body, c)
	if err == nil && (course.IsPreview(c.ID) || course.IsPreview(entry.LearnerID)) {
		err = fault.Field("learnerId", fault.Malformed, "cannot be enrolled, since such ids are kept for previews of a draft")
	}
	return entry, err
}

// CheckNotArchived refuses new work in a course that is put away.
func (s Service) CheckNotArchived(ctx context.Context, courseID string) error {
	archived, err := s.DB.Labels().Archived(ctx, courseID)
	if err == nil && archived {
		return fault.New(fault.Conflict, "course_archived", "this course is put away; bring it back first")
	}
	return err
}

// Seated is what came of enrolling one learner.
type Seated struct {
	// Reply is their object's.
	wire.Reply
	// Incarnation is the one that was proposed, unless the learner was on the roster already.
	Incarnation string
}

// Seat enrols learners side by side, each under the incarnation that their entry proposes, and changes nothing for one
// who is enrolled. RestoredAt is when the school was restored onto this deployment, if it was.
//
// The roster is written first, since objects cannot be listed. If a crash comes between the two steps,
// enrolling again completes the second.
func (s Service) Seat(ctx context.Context, c *course.Course, restoredAt calendar.Time, entries ...enrolment.Enrolment) ([]Seated, error) {
	seated := make([]Seated, len(entries))
	calls := make([]wire.Addressed, len(entries))
	for i, entry := range entries {
		first := domain.State{Enrolment: entry, ModelVersion: 1, CourseVersion: c.Version}
		incarnation, err := s.DB.Roster().Enrol(ctx, memberOf(c, entry), first.Summary(), s.Now())
		if err != nil {
			return nil, err
		}
		entry.Incarnation = incarnation
		seated[i].Incarnation = incarnation
		order := wire.Call{Op: wire.Enrol, Course: c.ID, RestoredAt: restoredAt, Body: string(encode.JSON(entry))}
		calls[i] = wire.Addressed{Learner: entry.LearnerID, Call: order}
	}
	for i, reply := range s.Objects.CallEach(ctx, calls) {
		seated[i].Reply = reply
		if reply.Code != "erasure_under_way" {
			continue
		}
		if err := s.unseat(ctx, memberOf(c, entries[i])); err != nil {
			return nil, err
		}
	}
	return seated, nil
}

func memberOf(c *course.Course, entry enrolment.Enrolment) cohort.Member {
	return cohort.Member{Course: c.ID, Learner: entry.LearnerID, Incarnation: entry.Incarnation}
}

// unseat takes back the roster's row of an enrolment that an erasure has overtaken.
// A row that was there before has another incarnation, and is left for the erasure to purge.
func (s Service) unseat(ctx context.Context, member cohort.Member) error {
	seats, err := s.DB.Roster().SeatsOf(ctx, member.Learner)
	if err != nil {
		return err
	}
	for _, seat := range seats {
		if seat.Member == member {
			return s.DB.Purge(ctx, seat)
		}
	}
	return nil
}
