package d1

import (
	"context"

	"stepwell/domain/calendar"
	"stepwell/domain/cohort"
	"stepwell/domain/encode"
)

// NoteMentor records that a mentor has a token.
func (db DB) NoteMentor(ctx context.Context, mentor string) error {
	return db.exec(ctx, `INSERT OR IGNORE INTO mentors VALUES (?)`, mentor)
}

// RevokeMentor voids the tokens that a mentor was issued up to now.
func (db DB) RevokeMentor(ctx context.Context, mentor string, now calendar.Time) error {
	return db.exec(ctx, `
		INSERT INTO mentor_revocations VALUES (?, ?)
		ON CONFLICT DO UPDATE SET revoked_at = max(revoked_at, excluded.revoked_at)`, mentor, int64(now))
}

// SignMentorOut voids some of a mentor's tokens, and forgets those that have expired.
func (db DB) SignMentorOut(ctx context.Context, mentor string, tokens []string, expiresAt, now calendar.Time) error {
	const (
		prune = `DELETE FROM mentor_sign_outs WHERE mentor = ? AND expires_at < ?`
		void  = `INSERT OR IGNORE INTO mentor_sign_outs SELECT ?, value, ? FROM json_each(?)`
	)
	return db.write(ctx,
		Statement{prune, []any{mentor, int64(now)}},
		Statement{void, []any{mentor, int64(expiresAt), string(encode.JSON(tokens))}},
	)
}

// MentorToken returns what is known of a mentor, and of the token with this id.
func (db DB) MentorToken(ctx context.Context, mentor, token string) (t cohort.MentorToken, err error) {
	err = db.query(ctx, `
		SELECT EXISTS (SELECT 1 FROM mentors WHERE id = ?1) AS known,
			coalesce((SELECT revoked_at FROM mentor_revocations WHERE mentor = ?1), 0) AS revoked_at,
			EXISTS (SELECT 1 FROM mentor_sign_outs WHERE mentor = ?1 AND token = ?2) AS signed_out`,
		[]any{mentor, token}, into(&t.MentorKnown, &t.RevokedAt, &t.SignedOut))
	return t, err
}
