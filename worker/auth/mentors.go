package auth

import (
	"context"

	"stepwell/domain/calendar"
)

// revocationLag is how long a revoked mentor's token may still work in another isolate.
const revocationLag = 5 * calendar.Second

type revocationStore interface {
	RevokeMentor(ctx context.Context, mentor string, now calendar.Time) error
	MentorRevokedAt(ctx context.Context, mentor string) (calendar.Time, error)
}

// Mentors checks mentors' tokens against their revocations, which it remembers for a moment.
// While the store is down it refuses them: a mentor can see too much to be given the benefit of the doubt.
type Mentors struct {
	store revocationStore

	revokedAt map[string]calendar.Time
	// since is when revokedAt was last emptied.
	since calendar.Time
}

// NewMentors returns a checker that remembers nothing yet.
func NewMentors(store revocationStore) *Mentors {
	return &Mentors{store: store, revokedAt: map[string]calendar.Time{}}
}

// Revoke voids the tokens that a mentor was issued up to now.
func (m *Mentors) Revoke(ctx context.Context, mentor string, now calendar.Time) error {
	err := m.store.RevokeMentor(ctx, mentor, now)
	m.forget(now) // Even a write that timed out may have landed.
	return err
}

// Check refuses a mentor's token if it has been revoked.
func (m *Mentors) Check(ctx context.Context, caller Caller, now calendar.Time) error {
	if now.Since(m.since) >= revocationLag {
		m.forget(now)
	}
	// If the map is replaced while the store is asked, the answer may be stale, and it is dropped with the old map.
	remembered := m.revokedAt
	at, known := remembered[caller.Subject]
	if !known {
		var err error
		at, err = m.store.MentorRevokedAt(ctx, caller.Subject)
		if err != nil {
			return err
		}
		remembered[caller.Subject] = at
	}
	return caller.CheckRevocation(at)
}

func (m *Mentors) forget(now calendar.Time) {
	m.revokedAt = map[string]calendar.Time{}
	m.since = now
}
