package d1

import (
	"context"
	"database/sql"
)

// Class is a platform's own course, which has launched one of ours and offers its roster.
type Class struct {
	ID         string `json:"id"`
	Title      string `json:"title"`
	Platform   string `json:"platformId"`
	MembersURL string `json:"-"`
}

// Classes reads and writes the classes that have launched one course.
type Classes struct {
	db     DB
	course string
}

// Classes returns the classes that have launched a course.
func (db DB) Classes(course string) Classes { return Classes{db, course} }

// Note stores a class. It writes no row if nothing has changed, as on nearly every launch.
func (c Classes) Note(ctx context.Context, class Class) error {
	return c.db.exec(ctx, `
		INSERT INTO lti_classes VALUES (?1, ?2, ?3, ?4, ?5)
		ON CONFLICT DO UPDATE SET title = ?4, members_url = ?5 WHERE title != ?4 OR members_url != ?5`,
		c.course, class.ID, class.Platform, class.Title, class.MembersURL)
}

// List returns up to limit classes whose ids come after this one.
func (c Classes) List(ctx context.Context, after string, limit int) ([]Class, error) {
	return c.where(ctx, `id > ?2 ORDER BY id LIMIT CAST(?3 AS INTEGER)`, after, limit)
}

// Get returns a class, or nil if the course has none with this id.
func (c Classes) Get(ctx context.Context, id string) (*Class, error) {
	return firstOrNil(c.where(ctx, `id = ?2`, id))
}

// where leaves out the classes of a platform that may no longer launch the course.
func (c Classes) where(ctx context.Context, which string, args ...any) ([]Class, error) {
	var found []Class
	err := c.db.query(ctx, `
		SELECT id, title, platform, members_url FROM lti_classes
		WHERE course = ?1 AND ?1 IN (SELECT value FROM lti_platforms p, json_each(p.courses) WHERE p.id = platform) AND `+which,
		append([]any{c.course}, args...), func(rows *sql.Rows) error {
			var class Class
			err := rows.Scan(&class.ID, &class.Title, &class.Platform, &class.MembersURL)
			found = append(found, class)
			return err
		})
	return found, err
}

// Enrolled returns those of some ids that are on the course's roster.
func (c Classes) Enrolled(ctx context.Context, ids []string) (enrolled []string, err error) {
	err = c.db.query(ctx, `SELECT id FROM learners WHERE course = ? AND id IN (SELECT value FROM json_each(?))`,
		[]any{c.course, jsonList(ids)}, each(&enrolled))
	return enrolled, err
}
