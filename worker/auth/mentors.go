package auth

import (
	"context"
	"slices"

	"stepwell/domain/calendar"
	"stepwell/domain/cohort"
	"stepwell/domain/fault"
	"stepwell/domain/record"
)

var errRemoved = fault.New(fault.Unauthenticated, "token_revoked", "this token no longer opens any of its courses")

type mentorStore interface {
	Note(ctx context.Context, holder record.Actor, courses []string, issuedAt calendar.Time) error
	Revoke(ctx context.Context, mentor string, now calendar.Time) error
	SignOut(ctx context.Context, mentor string, tokens []string, expiresAt, now calendar.Time) error
	Token(ctx context.Context, mentor, token string, courses []string) (cohort.MentorToken, map[string]cohort.Post, error)
}

// Mentors checks the tokens of mentors and owners. It asks the store each time, so that a removal holds at once.
// While the store is down it refuses them: they can see too much to be given the benefit of the doubt.
type Mentors struct{ store mentorStore }

// NewMentors returns a checker.
func NewMentors(store mentorStore) *Mentors { return &Mentors{store: store} }

// Revoke voids, in every course, the tokens that an id was issued up to now. It reports whether the id is known to have had any.
func (m *Mentors) Revoke(ctx context.Context, mentor string, now calendar.Time) (known bool, err error) {
	if err := m.store.Revoke(ctx, mentor, now); err != nil {
		return false, err
	}
	found, _, err := m.store.Token(ctx, mentor, "", nil)
	return found.MentorKnown, err
}

// SignOut voids a session and the link that began it.
func (m *Mentors) SignOut(ctx context.Context, caller Caller, now calendar.Time) error {
	return m.store.SignOut(ctx, caller.Subject, caller.SessionTokens(), caller.ExpiresAt, now)
}

// Check refuses a token that is void. Otherwise it returns the caller as they stand in one course, or in all
// of the token's for "": without the courses that they were removed from, and with the groups that they are limited to.
func (m *Mentors) Check(ctx context.Context, caller Caller, course string) (Caller, error) {
	asked := slices.Clone(caller.Courses)
	if course != "" {
		asked = slices.DeleteFunc(asked, func(id string) bool { return id != course })
	}
	token, posts, err := m.store.Token(ctx, caller.Subject, caller.TokenID, asked)
	if err != nil {
		return caller, err
	}
	if token.SignedOut {
		return caller, ErrSignedOut
	}
	if err := caller.CheckRevocation(token.RevokedAt); err != nil {
		return caller, err
	}

	isVoid := func(id string) bool { return caller.CheckRevocation(calendar.Time(posts[id].RevokedAt)) != nil }
	held := slices.DeleteFunc(slices.Clone(caller.Courses), isVoid)
	if len(held) == 0 && len(caller.Courses) > 0 {
		return caller, errRemoved
	}
	caller.Courses = held
	if caller.Role == record.Mentor {
		caller.Groups = posts[course].Groups
	}

	// One whose token was minted elsewhere joins the list of staff, so that an owner can see and remove them.
	isListed := func(id string) bool { return posts[id].Role == caller.Role || posts[id].Role == record.Owner }
	unlisted := slices.DeleteFunc(asked, func(id string) bool { return isVoid(id) || isListed(id) })
	if token.MentorKnown && len(unlisted) == 0 {
		return caller, nil
	}
	return caller, m.store.Note(ctx, caller.Actor, unlisted, caller.IssuedAt)
}
