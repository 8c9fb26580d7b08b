package d1

import (
	"context"
	"database/sql"
	"io"
	"iter"

	"stepwell/domain/calendar"
)

// Previews holds the unpublished courses that authors are taking as learners. A preview has no seat on
// the roster, so all that its learner's object writes to the other tables is void.
type Previews struct{ db DB }

// Previews returns the previews of all courses.
func (db DB) Previews() Previews { return Previews{db} }

// Preview is one draft of a course, stored under an id of its own until it expires.
type Preview struct {
	ID        string
	Course    string
	ExpiresAt calendar.Time
}

// Add stores a preview. Its row comes first, so that the parts of one that is cut short are removed in time too.
func (p Previews) Add(ctx context.Context, preview Preview, pieces iter.Seq[[]byte]) error {
	err := p.db.exec(ctx, `INSERT OR IGNORE INTO previews (id, course, expires_at, bytes, parts) VALUES (?, ?, ?, 0, '[]')`,
		preview.ID, preview.Course, int64(preview.ExpiresAt))
	if err != nil {
		return err
	}
	m, err := partStore{db: p.db, owner: preview.ID, course: preview.Course}.write(ctx, pieces)
	if err != nil {
		return err
	}
	return p.db.exec(ctx, `UPDATE previews SET bytes = ?, parts = ? WHERE id = ?`, m.bytes, m.parts.String(), preview.ID)
}

func (p Previews) read(ctx context.Context, id string) (packed io.Reader, bytes int, err error) {
	store := partStore{db: p.db, owner: id}
	var parts digests
	err = p.db.query(ctx, `SELECT course, bytes, parts FROM previews WHERE id = ?`, []any{id}, into(&store.course, &bytes, &parts))
	return store.read(ctx, parts), bytes, err
}

// Of returns the ids of a course's previews, the newest first.
func (p Previews) Of(ctx context.Context, course string) ([]string, error) {
	var ids []string
	err := p.db.query(ctx, `SELECT id FROM previews WHERE course = ? ORDER BY rowid DESC`, []any{course}, each(&ids))
	return ids, err
}

// Expired returns the ids of up to limit previews whose time is over.
func (p Previews) Expired(ctx context.Context, now calendar.Time, limit int) ([]string, error) {
	var ids []string
	err := p.db.query(ctx, `SELECT id FROM previews WHERE expires_at <= ? LIMIT CAST(? AS INTEGER)`, []any{int64(now), limit}, each(&ids))
	return ids, err
}

// Remove deletes a preview with its parts and its files, in one transaction.
func (p Previews) Remove(ctx context.Context, id string) error {
	return p.db.write(ctx,
		Statement{`DELETE FROM course_parts WHERE course = ?`, []any{id}},
		Statement{`DELETE FROM file_chunks WHERE course = ?`, []any{id}},
		Statement{`DELETE FROM file_totals WHERE course = ?`, []any{id}},
		Statement{`DELETE FROM previews WHERE id = ?`, []any{id}},
	)
}

// ReserveCall counts one call to the LLM, unless the preview has made as many as it may. It spends none of its course's budget.
func (p Previews) ReserveCall(ctx context.Context, id string, callsMax int) (bool, error) {
	reserved := false
	err := p.db.query(ctx, `UPDATE previews SET llm_calls = llm_calls + 1 WHERE id = ? AND llm_calls < ? RETURNING llm_calls`,
		[]any{id, callsMax}, func(*sql.Rows) error {
			reserved = true
			return nil
		})
	return reserved, err
}
