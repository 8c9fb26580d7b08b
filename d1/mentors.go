package d1

import (
	"context"
	"encoding/json"

	"stepwell/domain/calendar"
	"stepwell/domain/cohort"
	"stepwell/domain/record"
)

// Mentors holds which mentors and owners have tokens, and which of those are void.
type Mentors struct{ db DB }

// Mentors returns the mentors and owners of every course.
func (db DB) Mentors() Mentors { return Mentors{db} }

const noteMentor = `INSERT OR IGNORE INTO mentors VALUES (?)`

// Note records that a mentor or an owner has a token, and lists them among the staff of its courses.
// It never lowers a role, and never undoes a removal that came after the token.
func (m Mentors) Note(ctx context.Context, holder record.Actor, courses []string, issuedAt calendar.Time) error {
	return m.db.write(ctx, Statement{noteMentor, []any{holder.Subject}}, Statement{`
		INSERT INTO staff (course, id, role, invited_at) SELECT value, ?1, ?2, ?3 FROM json_each(?4) WHERE true
		ON CONFLICT DO UPDATE SET role = ?2, invited_at = iif(role = '', ?3, invited_at)
		WHERE role NOT IN (?2, 'owner') AND revoked_at < ?3`,
		[]any{holder.Subject, string(holder.Role), int64(issuedAt), jsonList(courses)},
	})
}

// Revoke voids the tokens that a mentor was issued up to now.
func (m Mentors) Revoke(ctx context.Context, mentor string, now calendar.Time) error {
	return m.db.exec(ctx, `
		INSERT INTO mentor_revocations VALUES (?, ?)
		ON CONFLICT DO UPDATE SET revoked_at = max(revoked_at, excluded.revoked_at)`, mentor, int64(now))
}

// SignOut voids some of a mentor's tokens, and forgets those that have expired.
func (m Mentors) SignOut(ctx context.Context, mentor string, tokens []string, expiresAt, now calendar.Time) error {
	const (
		prune = `DELETE FROM mentor_sign_outs WHERE mentor = ? AND expires_at < ?`
		void  = `INSERT OR IGNORE INTO mentor_sign_outs SELECT ?, value, ? FROM json_each(?)`
	)
	return m.db.write(ctx,
		Statement{prune, []any{mentor, int64(now)}},
		Statement{void, []any{mentor, int64(expiresAt), jsonText(tokens)}},
	)
}

// Token returns what is known of a mentor or an owner, of the token with this id, and of their posts in some courses.
func (m Mentors) Token(ctx context.Context, mentor, token string, courses []string) (cohort.MentorToken, map[string]cohort.Post, error) {
	var (
		t     cohort.MentorToken
		text  []byte
		posts map[string]cohort.Post
	)
	err := m.db.query(ctx, `
		SELECT EXISTS (SELECT 1 FROM mentors WHERE id = ?1) AS known,
			coalesce((SELECT revoked_at FROM mentor_revocations WHERE mentor = ?1), 0) AS revoked_at,
			EXISTS (SELECT 1 FROM mentor_sign_outs WHERE mentor = ?1 AND token = ?2) AS signed_out,
			(SELECT json_group_object(course, json_object('role', role, 'groups', json(groups), 'revokedAt', revoked_at))
				FROM staff WHERE course IN (SELECT value FROM json_each(?3)) AND id = ?1) AS posts`,
		[]any{mentor, token, jsonList(courses)}, into(&t.MentorKnown, &t.RevokedAt, &t.SignedOut, &text))
	if err != nil {
		return t, nil, err
	}
	err = json.Unmarshal(text, &posts)
	return t, posts, err
}
