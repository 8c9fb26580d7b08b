package lti

import (
	"cmp"
	"context"
	"net/url"
	"slices"

	"stepwell/d1"
	"stepwell/domain/calendar"
	"stepwell/domain/cohort"
	"stepwell/domain/course"
	"stepwell/domain/encode"
	"stepwell/domain/fault"
	"stepwell/domain/record"
	"stepwell/domain/wording"
	"stepwell/worker/agent"
	"stepwell/worker/wire"
)

// tokenLifetime is short, since the platform decides who is in the course and a new launch takes one press.
const tokenLifetime = calendar.Day

// arrival is a launch that opens a course, or one of its tasks.
type arrival struct {
	launch
	course *course.Course
	taskID string
	holder record.Actor
}

// prepareArrival checks who has come and for what, and returns the function that lets them in.
func (t *Tool) prepareArrival(v *Visit, l launch) (func() (Response, error), error) {
	holder := record.Actor{Role: l.Roles.ours(), Subject: idOf(l.platform.ID, l.Subject)}
	a := arrival{launch: l, taskID: l.custom("task"), holder: holder}
	if !isLabel(l.Subject) {
		return nil, invalid("the id_token needs a sub of up to %d characters, since nobody can learn anonymously", labelRunesMax)
	}
	if a.holder.Role == "" {
		return nil, fault.New(fault.Forbidden, roleRefused, "the course roles must include Learner, Instructor or Administrator")
	}
	var err error
	a.course, err = t.courseOf(v.Context(), l.platform, l.custom("course"), a.taskID)
	return func() (Response, error) { return t.letIn(v, a) }, err
}

// courseOf returns a course that the platform may launch and that has the task, if one is named.
func (t *Tool) courseOf(ctx context.Context, platform d1.Platform, courseID, taskID string) (*course.Course, error) {
	if courseID == "" {
		return nil, fault.New(fault.Unreadable, linkInvalid, "the link needs a custom parameter like course=fractions")
	}
	if !slices.Contains(platform.Courses, courseID) || course.IsPreview(courseID) {
		return nil, fault.New(fault.Forbidden, linkInvalid, "this platform is not registered for the course %s", fault.Quote(courseID))
	}
	c, err := t.upkeep.Catalog.Newest(ctx, courseID)
	if err == nil && taskID != "" && c.Task(taskID) == nil {
		return nil, fault.New(fault.NotFound, linkInvalid, "the course %s has no task %s", fault.Quote(courseID), fault.Quote(taskID))
	}
	return c, err
}

func (t *Tool) letIn(v *Visit, a arrival) (Response, error) {
	ctx := v.Context()
	var err error
	if a.holder.Role == record.Learner {
		err = t.admitLearner(ctx, a)
	} else {
		a.holder.Role, err = t.admitTeacher(ctx, a)
	}
	if err != nil {
		return Response{}, err
	}
	token, _, err := t.tokens.IssueConfined(a.holder, []string{a.course.ID}, t.now(), tokenLifetime)
	if err != nil {
		return Response{}, err
	}
	fragment := "course=" + url.QueryEscape(a.course.ID) + "&token=" + token
	if a.taskID != "" && a.holder.Role == record.Learner {
		fragment += "&at=" + url.QueryEscape("#/task/"+url.PathEscape(a.taskID))
	}
	return redirect(t.addressOf(v, pathOfPage(v, a.platform, a.holder.Role)) + "#" + fragment), nil
}

// admitTeacher lists a new teacher as a mentor. One who is listed keeps the role and the groups that an owner has given them.
// Their address is not kept, or they could go on signing in by mail after the platform had let them go.
func (t *Tool) admitTeacher(ctx context.Context, a arrival) (record.Role, error) {
	if a.Roster.URL != "" && a.Context.ID != "" && t.client.mayCall(a.Roster.URL) {
		err := t.db.Classes(a.course.ID).Note(ctx, d1.Class{
			ID:         digestOf(a.platform.ID, a.Deployment, a.Context.ID),
			Title:      wording.Shorten(oneLine(cmp.Or(a.Context.Title, a.Context.Label, a.Context.ID)), nameRunesMax),
			Platform:   a.platform.ID,
			MembersURL: a.Roster.URL,
		})
		if err != nil {
			return "", err
		}
	}
	staff := t.db.Staff(a.course.ID)
	listed, err := staff.Get(ctx, a.holder.Subject)
	if err != nil {
		return "", err
	}
	if listed != nil {
		return listed.Role, nil
	}
	member := cohort.StaffMember{ID: a.holder.Subject, Role: record.Mentor, Name: a.fullName(), InvitedAt: t.now()}
	return member.Role, staff.Put(ctx, member, 0)
}

// admitLearner tells the learner's object of the launch, and enrols them first if that does not know them.
func (t *Tool) admitLearner(ctx context.Context, a arrival) error {
	sent := opening{
		account: account{Platform: a.platform.ID, Issuer: a.platform.Issuer, UserID: a.Subject},
		Link:    digestOf(a.Deployment, a.Context.ID, a.ResourceLink.ID),
		TaskID:  a.taskID,
	}
	if slices.Contains(a.Grades.Scopes, scoreScope) && parseAddress(a.Grades.LineItem) != nil {
		sent.LineItem = a.Grades.LineItem
	}
	tell := func() error {
		call := wire.Call{Op: OpenOp, Course: a.course.ID, Body: string(encode.JSON(sent))}
		return t.upkeep.Objects.Ask(ctx, a.holder.Subject, call, new(any))
	}
	err := tell()
	if refusal := fault.As(err); refusal == nil || refusal.Code != "learner_not_found" {
		return err
	}
	if err := t.enrol(ctx, a); err != nil {
		return err
	}
	return tell()
}

func (t *Tool) enrol(ctx context.Context, a arrival) error {
	restore, err := t.db.School().Restore(ctx)
	if err != nil {
		return err
	}
	if restore.UnderWay() {
		return fault.New(fault.Conflict, "restore_under_way", "the school is being restored")
	}
	if err := t.upkeep.CheckNotArchived(ctx, a.course.ID); err != nil {
		return err
	}
	entry := a.enrolment(a.holder.Subject)
	entry.Profile.Locale = localeOf(a.Presentation.Locale)
	entry.Incarnation = agent.RandomID()
	seated, err := t.upkeep.Seat(ctx, a.course, restore.BegunAt, entry)
	if err == nil && seated[0].Code != "" {
		return fault.New(fault.Unavailable, seated[0].Code, "the learner could not be enrolled just now")
	}
	return err
}
