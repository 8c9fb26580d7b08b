package d1

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/hex"

	"stepwell/domain/calendar"
	"stepwell/domain/encode"
)

// chunkBytesMax keeps a row well under D1's 2 MB.
const chunkBytesMax = 512 << 10

// Publish stores a packed course and returns its version, which stays the same if the content does.
func (db DB) Publish(ctx context.Context, id string, packed []byte, now calendar.Time) (int, error) {
	sum := sha256.Sum256(packed)
	digest, chunks := hex.EncodeToString(sum[:]), encode.Chunks(string(packed), chunkBytesMax)
	for position, chunk := range chunks {
		if err := db.exec(ctx, `INSERT OR IGNORE INTO course_chunks VALUES (?, ?, ?)`, digest, position, chunk); err != nil {
			return 0, err
		}
	}
	var added []int
	err := db.query(ctx, `
		INSERT INTO courses
		SELECT ?1, coalesce((SELECT max(version) FROM courses WHERE id = ?1), 0) + 1, ?2, ?3, ?4
		WHERE ?2 IS NOT (SELECT digest FROM courses WHERE id = ?1 ORDER BY version DESC LIMIT 1)
		RETURNING version`, []any{id, digest, len(chunks), int64(now)}, each(&added))
	if err == nil && len(added) > 0 {
		// The new version may hold what these learners lacked, and they have no task to send an event about.
		err = db.exec(ctx, `UPDATE learners SET wake_at = 1 WHERE course = ? AND summary ->> 'nextAction' IN ('MENTOR', 'WAIT')`, id)
	}
	if err != nil {
		return 0, err
	}
	var version int
	err = db.query(ctx, `SELECT max(version) FROM courses WHERE id = ? AND digest = ?`, []any{id, digest}, into(&version))
	return version, err
}

// NewestVersion returns a course's newest version, or 0 if there is no such course.
func (db DB) NewestVersion(ctx context.Context, id string) (int, error) {
	var version int
	err := db.query(ctx, `SELECT coalesce(max(version), 0) FROM courses WHERE id = ?`, []any{id}, into(&version))
	return version, err
}

// Course returns one version of a course as it was packed.
func (db DB) Course(ctx context.Context, id string, version int) ([]byte, error) {
	var packed []byte
	err := db.query(ctx, `
		SELECT chunks, content FROM courses JOIN course_chunks USING (digest)
		WHERE id = ? AND version = ? ORDER BY position`, []any{id, version}, func(rows *sql.Rows) error {
		var chunks int
		var content string
		err := rows.Scan(&chunks, &content)
		if packed == nil {
			// No chunk is much longer than the first, so a large course is not copied as it grows.
			packed = make([]byte, 0, chunks*len(content))
		}
		packed = append(packed, content...)
		return err
	})
	return packed, err
}

// Digests returns what tells the content of each version of a course from any other.
func (db DB) Digests(ctx context.Context, id string) (map[int]string, error) {
	digests := map[int]string{}
	err := db.query(ctx, `SELECT version, digest FROM courses WHERE id = ?`, []any{id}, func(rows *sql.Rows) error {
		var version int
		var digest string
		err := rows.Scan(&version, &digest)
		digests[version] = digest
		return err
	})
	return digests, err
}

// CourseIDs returns the id of every course.
func (db DB) CourseIDs(ctx context.Context) ([]string, error) {
	var ids []string
	err := db.query(ctx, `SELECT DISTINCT id FROM courses ORDER BY id`, nil, each(&ids))
	return ids, err
}
