package cohort

import (
	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/record"
)

// StaffMember is an owner or a mentor of one course.
type StaffMember struct {
	// ID is the subject of their tokens. Another course may have given it to someone else.
	ID     string        `json:"id"`
	Role   record.Role   `json:"role"`
	Name   string        `json:"name,omitempty"`
	Email  string        `json:"email,omitempty"`
	Locale course.Locale `json:"locale,omitempty"`
	// Groups are those that a mentor is limited to. With none, they have the whole course.
	Groups    []string      `json:"groups"`
	InvitedAt calendar.Time `json:"invitedAt"`
}

// Post is what one course says of an id on its staff. It is zero if the course has never heard of the id.
type Post struct {
	// Role is empty if they were removed.
	Role   record.Role `json:"role"`
	Groups []string    `json:"groups"`
	// RevokedAt voids, for this course, the tokens that were issued up to then.
	RevokedAt int64 `json:"revokedAt"`
}

// MentorToken is what is known of one token of a mentor.
type MentorToken struct {
	// MentorKnown says that the mentor has been issued a token, or has used one.
	MentorKnown bool
	// RevokedAt is when all of the mentor's tokens were last revoked, or zero.
	RevokedAt calendar.Time
	SignedOut bool
}

// Addressee is a learner or a member of staff whom one course has at some e-mail address.
type Addressee struct {
	Course string
	ID     string
	Role   record.Role
	Name   string
	Locale course.Locale
}

// TicketKinds lists every kind of ticket.
var TicketKinds = []record.TicketKind{
	record.StuckTicket, record.SupportTicket, record.GradingTicket, record.AppealTicket, record.AuthorshipTicket,
}

// Waiting is the open tickets of one kind.
type Waiting struct {
	Kind  record.TicketKind `json:"kind"`
	Count int               `json:"count"`
	// More says that counting stopped short.
	More     bool          `json:"more"`
	OldestAt calendar.Time `json:"oldestAt"`
}

// Label is what a list shows of a course.
type Label struct {
	Course string
	// Newest is the course's newest version, and Title is from the version Titled. Both are 0 if it is only a draft.
	Newest, Titled int
	Title          Title
	Archived       bool
}

// Title is a course's title, with the language that stands in for one that it lacks.
type Title struct {
	Text     course.Text   `json:"text"`
	Language course.Locale `json:"language"`
}
