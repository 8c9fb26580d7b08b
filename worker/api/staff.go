package api

import (
	"cmp"
	"net/http"
	"slices"
	"strings"

	"stepwell/domain/calendar"
	"stepwell/domain/cohort"
	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/enrolment"
	"stepwell/domain/fault"
	"stepwell/domain/record"
	"stepwell/domain/validate"
	"stepwell/worker/auth"
	"stepwell/worker/paging"
	"stepwell/worker/wire"
)

// Limits on a member of staff.
const (
	staffGroupsMax  = 50
	staffLabelRunes = 200 // Of a name or a group.
)

// errOwnPost keeps a course from being left with no owner.
var errOwnPost = fault.New(fault.Conflict, "own_post", "you cannot remove yourself or give up owning the course; ask another owner")

// ifCourseExists keeps a handler to courses that have a version or a draft.
func ifCourseExists(handle handler) handler {
	return func(e *Edge, r request) (wire.Reply, error) {
		labels, err := e.DB.Labels().Among(r.Context(), []string{r.course()}, "", 1)
		if err != nil {
			return wire.Reply{}, err
		}
		if len(labels) == 0 {
			return wire.Reply{}, fault.New(fault.NotFound, "course_not_found", "there is no course %s", fault.Quote(r.course()))
		}
		return handle(e, r)
	}
}

// access is what a caller may do in a course.
type access struct {
	record.Actor
	Groups   []string `json:"groups"`
	Archived bool     `json:"archived"`
	Mail     bool     `json:"mail"`
}

func showAccess(e *Edge, r request) (wire.Reply, error) {
	archived, err := e.DB.Labels().Archived(r.Context(), r.course())
	groups := append([]string{}, r.caller.Groups...)
	return wire.OK(access{Actor: r.caller.Actor, Groups: groups, Archived: archived, Mail: e.Mail.On()}), err
}

func listStaff(e *Edge, r request) (wire.Reply, error) {
	var after string
	limit, err := paging.Read(r.URL.Query(), &after)
	if err != nil {
		return wire.Reply{}, err
	}
	members, err := e.DB.Staff(r.course()).List(r.Context(), after, limit+1)
	return wire.OK(paging.Of(members, limit, func(m cohort.StaffMember) any { return m.ID })), err
}

// invitation is a request to put someone on the staff.
type invitation struct {
	Role   record.Role   `json:"role" doc:"required"`
	Name   string        `json:"name"`
	Email  string        `json:"email"`
	Locale course.Locale `json:"locale"`
	Groups []string      `json:"groups"`
	// Mail is nil if the link is to be mailed only to an address that is new.
	Mail *bool `json:"mail"`
}

func readInvitation(r request) (invitation, error) {
	var sent invitation
	if err := document.Unmarshal(r.body, &sent); err != nil {
		return sent, err
	}
	var report validate.Report
	report.ID("id", r.PathValue("id"))
	if !sent.Role.Teaches() {
		report.Add("role", fault.Malformed, "must be owner or mentor")
	}
	if sent.Name != "" {
		report.Line("name", sent.Name, staffLabelRunes)
	}
	enrolment.CheckEmail(&report, "email", sent.Email)
	if sent.Role == record.Owner && len(sent.Groups) > 0 {
		report.Add("groups", fault.Inconsistent, "are for a mentor, since an owner has the whole course")
	}
	report.Count("groups", "groups", len(sent.Groups), 0, staffGroupsMax)
	for i, group := range sent.Groups {
		report.Line(document.Index("groups", i), group, staffLabelRunes)
	}
	return sent, report.Err()
}

func (i invitation) isToBeMailed(before *cohort.StaffMember) bool {
	if i.Mail != nil {
		return *i.Mail
	}
	return before == nil || !strings.EqualFold(before.Email, i.Email)
}

// inviteMember adds a member or changes one, and replies with a new link for them.
func inviteMember(e *Edge, r request) (wire.Reply, error) {
	sent, err := readInvitation(r)
	if err != nil {
		return wire.Reply{}, err
	}
	member := cohort.StaffMember{
		ID:        r.PathValue("id"),
		Role:      sent.Role,
		Name:      sent.Name,
		Email:     sent.Email,
		Locale:    sent.Locale,
		Groups:    append([]string{}, sent.Groups...),
		InvitedAt: e.Now(),
	}
	before, err := e.DB.Staff(r.course()).Get(r.Context(), member.ID)
	if err != nil {
		return wire.Reply{}, err
	}
	if err := putMember(e, r, &member, before); err != nil {
		return wire.Reply{}, err
	}
	link, err := linkFor(e, r, record.Actor{Role: member.Role, Subject: member.ID}, auth.DefaultTTL)
	if err != nil {
		return wire.Reply{}, err
	}
	if sent.isToBeMailed(before) {
		// The member is on the staff either way, and the owner can hand them the link.
		link.Mailed = e.Mail.InviteStaff(r.Context(), r.course(), member) == nil
	}
	return wire.OK(struct {
		cohort.StaffMember
		signInLink
	}{member, link}), nil
}

// putMember stores a member. A token says what role its holder has, so an owner who is made a mentor loses those that they had.
func putMember(e *Edge, r request, member, before *cohort.StaffMember) error {
	if before == nil {
		return e.DB.Staff(r.course()).Put(r.Context(), *member, 0)
	}
	member.InvitedAt = before.InvitedAt
	if before.Role != record.Owner || member.Role == record.Owner {
		return e.DB.Staff(r.course()).Put(r.Context(), *member, 0)
	}
	if member.ID == r.caller.Subject {
		return errOwnPost
	}
	return revokeNow(e, func(now calendar.Time) error { return e.DB.Staff(r.course()).Put(r.Context(), *member, now) })
}

func removeMember(e *Edge, r request) (wire.Reply, error) {
	id := r.PathValue("id")
	if err := course.CheckID(id); err != nil {
		return wire.Reply{}, fault.FieldError("id", err)
	}
	if id == r.caller.Subject {
		return wire.Reply{}, errOwnPost
	}
	err := revokeNow(e, func(now calendar.Time) error { return e.DB.Staff(r.course()).Remove(r.Context(), id, now) })
	return wire.Reply{Status: http.StatusNoContent}, err
}

// makeOwner gives a new course to the caller, and returns a token that opens it until their own expires.
// The admin has every course already, and gets none.
func makeOwner(e *Edge, r request, course string) (token string, err error) {
	caller := r.caller
	if caller.Role == record.Admin {
		return "", nil
	}
	now := e.Now()
	owner := cohort.StaffMember{ID: caller.Subject}
	// Their name and address come with them, so that they can sign in by mail.
	if len(caller.Courses) > 0 {
		known, err := e.DB.Staff(caller.Courses[0]).Get(r.Context(), caller.Subject)
		if err != nil {
			return "", err
		}
		owner = *cmp.Or(known, &owner)
	}
	owner.Role = record.Owner
	owner.Groups = nil
	owner.InvitedAt = now
	if err := e.DB.Staff(course).Put(r.Context(), owner, 0); err != nil {
		return "", err
	}
	ttl := min(caller.ExpiresAt.Since(now), auth.TTLMax)
	token, _, err = e.Keys.Issue(caller.Actor, append(slices.Clone(caller.Courses), course), now, ttl)
	return token, err
}
