package d1

import (
	"context"
	"database/sql"

	"stepwell/domain/calendar"
)

// Mail keeps what signing in by e-mail and the staff's digests must remember. It holds no address.
type Mail struct{ db DB }

// Mail returns what is kept about mail.
func (db DB) Mail() Mail { return Mail{db} }

// LinkLimits bounds the sign-in links that go to one address unused.
type LinkLimits struct {
	// BurstMax is how many may go within Burst.
	Burst              calendar.Duration
	BurstMax, DailyMax int
}

// ReserveLink counts a sign-in link against an address, for which box stands, unless that has had its share.
// The check and the count are one statement, so requests made at the same time cannot overshoot.
func (m Mail) ReserveLink(ctx context.Context, box, id string, now calendar.Time, limits LinkLimits) (reserved bool, err error) {
	err = m.db.exec(ctx, `
		INSERT OR IGNORE INTO sign_in_links SELECT ?1, ?2, ?3
		WHERE (SELECT count(*) FROM sign_in_links WHERE box = ?1 AND at > ?4) < ?5
			AND (SELECT count(*) FROM sign_in_links WHERE box = ?1 AND at > ?6) < ?7`,
		box, id, int64(now), int64(now.Add(-limits.Burst)), limits.BurstMax, int64(now.Add(-calendar.Day)), limits.DailyMax)
	if err != nil {
		return false, err
	}
	err = m.db.query(ctx, `SELECT count(*) > 0 FROM sign_in_links WHERE box = ? AND id = ?`, []any{box, id}, into(&reserved))
	return reserved, err
}

// ForgetLinks gives an address its whole share of links again.
func (m Mail) ForgetLinks(ctx context.Context, box string) error {
	return m.db.exec(ctx, `DELETE FROM sign_in_links WHERE box = ?`, box)
}

// NoteUnsent counts a mail that belongs to no learner's outbox, and that the provider did not take.
func (m Mail) NoteUnsent(ctx context.Context, key string, now calendar.Time) error {
	return m.db.exec(ctx, `INSERT OR REPLACE INTO unsent_mail VALUES (?, ?)`, key, int64(now))
}

// Prune deletes what no longer counts.
func (m Mail) Prune(ctx context.Context, now calendar.Time) error {
	const unsentKept = 30 * calendar.Day
	return m.db.write(ctx,
		Statement{`DELETE FROM sign_in_links WHERE at < ?`, []any{int64(now.Add(-calendar.Day))}},
		Statement{`DELETE FROM unsent_mail WHERE at < ?`, []any{int64(now.Add(-unsentKept))}},
	)
}

// Digest names one member of staff's digest of one course.
type Digest struct{ Course, Staff string }

// DueDigests returns the digests that may go now, in the courses that have open tickets.
func (m Mail) DueDigests(ctx context.Context, now calendar.Time, limit int) ([]Digest, error) {
	var due []Digest
	err := m.db.query(ctx, `
		SELECT s.course, s.id FROM staff s LEFT JOIN digests d ON d.course = s.course AND d.staff = s.id
		WHERE s.email != '' AND NOT coalesce(d.off, 0) AND coalesce(d.due_at, 0) <= ?
			AND EXISTS (SELECT 1 FROM tickets t WHERE t.course = s.course AND t.status = 'open')
		ORDER BY coalesce(d.due_at, 0), s.course LIMIT CAST(? AS INTEGER)`, []any{int64(now), limit}, func(rows *sql.Rows) error {
		var d Digest
		err := rows.Scan(&d.Course, &d.Staff)
		due = append(due, d)
		return err
	})
	return due, err
}

// BookDigest sets when a digest may next go.
func (m Mail) BookDigest(ctx context.Context, d Digest, due calendar.Time) error {
	return m.db.exec(ctx, `
		INSERT INTO digests (course, staff, due_at) SELECT course, id, ?3 FROM staff WHERE course = ?1 AND id = ?2
		ON CONFLICT DO UPDATE SET due_at = ?3`, d.Course, d.Staff, int64(due))
}

// ChooseDigest turns a digest on or off.
func (m Mail) ChooseDigest(ctx context.Context, d Digest, wanted bool) error {
	return m.db.exec(ctx, `
		INSERT INTO digests (course, staff, off) SELECT course, id, ?3 FROM staff WHERE course = ?1 AND id = ?2
		ON CONFLICT DO UPDATE SET off = ?3`, d.Course, d.Staff, oneIf(!wanted))
}
