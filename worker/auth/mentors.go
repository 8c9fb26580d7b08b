package auth

import (
	"context"

	"stepwell/domain/calendar"
	"stepwell/domain/cohort"
)

// revocationLag is how long a mentor's void token may still work in another isolate.
const revocationLag = 5 * calendar.Second

type mentorStore interface {
	NoteMentor(ctx context.Context, mentor string) error
	RevokeMentor(ctx context.Context, mentor string, now calendar.Time) error
	SignMentorOut(ctx context.Context, mentor string, tokens []string, expiresAt, now calendar.Time) error
	MentorToken(ctx context.Context, mentor, token string) (cohort.MentorToken, error)
}

// Mentors checks mentors' tokens against their revocations and sign-outs, which it remembers for a moment.
// While the store is down it refuses them: a mentor can see too much to be given the benefit of the doubt.
type Mentors struct {
	store mentorStore

	// tokens is by their ids.
	tokens map[string]cohort.MentorToken
	// since is when tokens was last emptied.
	since calendar.Time
}

// NewMentors returns a checker that remembers nothing yet.
func NewMentors(store mentorStore) *Mentors {
	return &Mentors{store: store, tokens: map[string]cohort.MentorToken{}}
}

// Revoke voids the tokens that a mentor was issued up to now, and reports whether they are known to have had any.
func (m *Mentors) Revoke(ctx context.Context, mentor string, now calendar.Time) (known bool, err error) {
	err = m.store.RevokeMentor(ctx, mentor, now)
	m.forget(now) // Even a write that timed out may have landed.
	if err != nil {
		return false, err
	}
	found, err := m.store.MentorToken(ctx, mentor, "")
	return found.MentorKnown, err
}

// SignOut voids a mentor's session and the link that began it.
func (m *Mentors) SignOut(ctx context.Context, caller Caller, now calendar.Time) error {
	err := m.store.SignMentorOut(ctx, caller.Subject, caller.SessionTokens(), caller.ExpiresAt, now)
	m.forget(now)
	return err
}

// Check refuses a mentor's token if it is void.
func (m *Mentors) Check(ctx context.Context, caller Caller, now calendar.Time) error {
	if now.Since(m.since) >= revocationLag {
		m.forget(now)
	}
	// If the map is replaced while the store is asked, the answer may be stale, and it is dropped with the old map.
	remembered := m.tokens
	token, known := remembered[caller.TokenID]
	if !known {
		var err error
		token, err = m.lookUp(ctx, caller)
		if err != nil {
			return err
		}
		remembered[caller.TokenID] = token
	}
	if token.SignedOut {
		return ErrSignedOut
	}
	return caller.CheckRevocation(token.RevokedAt)
}

// lookUp also notes a mentor whose tokens were all minted elsewhere, so that a revocation knows of them.
func (m *Mentors) lookUp(ctx context.Context, caller Caller) (cohort.MentorToken, error) {
	token, err := m.store.MentorToken(ctx, caller.Subject, caller.TokenID)
	if err != nil || token.MentorKnown {
		return token, err
	}
	return token, m.store.NoteMentor(ctx, caller.Subject)
}

func (m *Mentors) forget(now calendar.Time) {
	m.tokens = map[string]cohort.MentorToken{}
	m.since = now
}
