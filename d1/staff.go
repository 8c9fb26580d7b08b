package d1

import (
	"context"
	"database/sql"
	"encoding/json"

	"stepwell/domain/calendar"
	"stepwell/domain/cohort"
)

// Staff reads and writes one course's owners and mentors.
type Staff struct {
	db     DB
	course string
}

// Staff returns the staff of a course.
func (db DB) Staff(course string) Staff { return Staff{db, course} }

// List returns up to limit members whose ids come after this one.
func (s Staff) List(ctx context.Context, after string, limit int) ([]cohort.StaffMember, error) {
	return s.members(ctx, `id > ? ORDER BY id LIMIT CAST(? AS INTEGER)`, after, limit)
}

// Get returns one member, or nil if the course has none with this id.
func (s Staff) Get(ctx context.Context, id string) (*cohort.StaffMember, error) {
	return firstOrNil(s.members(ctx, `id = ?`, id))
}

func (s Staff) members(ctx context.Context, which string, args ...any) ([]cohort.StaffMember, error) {
	var members []cohort.StaffMember
	err := s.db.query(ctx, `SELECT id, role, name, email, locale, groups, invited_at FROM staff WHERE course = ? AND role != '' AND `+which,
		append([]any{s.course}, args...), func(rows *sql.Rows) error {
			var m cohort.StaffMember
			var groups []byte
			if err := rows.Scan(&m.ID, &m.Role, &m.Name, &m.Email, &m.Locale, &groups, &m.InvitedAt); err != nil {
				return err
			}
			err := json.Unmarshal(groups, &m.Groups)
			members = append(members, m)
			return err
		})
	return members, err
}

// Put adds a member, or replaces what is held of them. If revokedAt is set, it also voids their tokens up to then.
func (s Staff) Put(ctx context.Context, m cohort.StaffMember, revokedAt calendar.Time) error {
	return s.db.write(ctx, Statement{noteMentor, []any{m.ID}}, Statement{`
		INSERT INTO staff VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
		ON CONFLICT DO UPDATE SET role = excluded.role, name = excluded.name, email = excluded.email, locale = excluded.locale,
			groups = excluded.groups, invited_at = excluded.invited_at, revoked_at = max(revoked_at, excluded.revoked_at)`,
		[]any{s.course, m.ID, string(m.Role), m.Name, m.Email, string(m.Locale), jsonList(m.Groups), int64(m.InvitedAt), int64(revokedAt)},
	})
}

// Remove forgets all about a member but that their tokens are void. It also does so for an id that is not listed,
// since a token may have been minted for it elsewhere.
func (s Staff) Remove(ctx context.Context, id string, now calendar.Time) error {
	return s.Put(ctx, cohort.StaffMember{ID: id}, now)
}

// Revoke voids the tokens of an id in this course alone, and reports whether the id is a member's.
func (s Staff) Revoke(ctx context.Context, id string, now calendar.Time) (known bool, err error) {
	err = s.db.query(ctx, `
		INSERT INTO staff (course, id, role, invited_at, revoked_at) VALUES (?, ?, '', 0, ?)
		ON CONFLICT DO UPDATE SET revoked_at = max(revoked_at, excluded.revoked_at)
		RETURNING role != '' AS known`, []any{s.course, id, int64(now)}, into(&known))
	return known, err
}
