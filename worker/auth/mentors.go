package auth

import (
	"context"

	"stepwell/domain/calendar"
)

// RevocationLag is how long a revoked mentor's token may still work in another isolate.
const RevocationLag = 5 * calendar.Second

// RevocationStore keeps mentors' revocations.
type RevocationStore interface {
	RevokeMentor(ctx context.Context, mentor string, now calendar.Time) error
	MentorRevokedAt(ctx context.Context, mentor string) (calendar.Time, error)
}

// Mentors checks mentors' tokens against their revocations, which it remembers for a moment.
// While the store is down it refuses them: a mentor can see too much to be given the benefit of the doubt.
type Mentors struct {
	Store RevocationStore

	since     calendar.Time
	revokedAt map[string]calendar.Time
}

// Revoke voids the tokens that a mentor was issued up to now.
func (m *Mentors) Revoke(ctx context.Context, mentor string, now calendar.Time) error {
	err := m.Store.RevokeMentor(ctx, mentor, now)
	m.revokedAt = nil
	return err
}

// Check refuses a mentor's token if it has been revoked.
func (m *Mentors) Check(ctx context.Context, caller Caller, now calendar.Time) error {
	if m.revokedAt == nil || now.Since(m.since) >= RevocationLag {
		m.since, m.revokedAt = now, map[string]calendar.Time{}
	}
	known := m.revokedAt // if it is replaced during the wait, what was read is stale and goes with it
	at, ok := known[caller.Subject]
	if !ok {
		var err error
		if at, err = m.Store.MentorRevokedAt(ctx, caller.Subject); err != nil {
			return err
		}
		known[caller.Subject] = at
	}
	return caller.CheckRevocation(at)
}
