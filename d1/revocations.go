package d1

import (
	"context"

	"stepwell/domain/calendar"
)

// RevokeMentor voids the tokens that a mentor was issued up to now.
func (db DB) RevokeMentor(ctx context.Context, mentor string, now calendar.Time) error {
	return db.exec(ctx, `
		INSERT INTO mentor_revocations VALUES (?, ?)
		ON CONFLICT DO UPDATE SET revoked_at = max(revoked_at, excluded.revoked_at)`, mentor, int64(now))
}

// MentorRevokedAt returns when a mentor's tokens were last revoked, or zero.
func (db DB) MentorRevokedAt(ctx context.Context, mentor string) (calendar.Time, error) {
	var at calendar.Time
	err := db.query(ctx, `SELECT revoked_at FROM mentor_revocations WHERE mentor = ?`, []any{mentor}, into(&at))
	return at, err
}
