package d1

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"iter"
	"runtime"
	"slices"
	"unicode/utf8"

	"stepwell/domain/calendar"
	"stepwell/domain/encode"
)

// chunkBytesMax keeps a row well under D1's 2 MB.
const chunkBytesMax = 512 << 10

// largeChunks is how many rows make a course large.
const largeChunks = 4

// Publish stores the pieces of a packed course and returns its version, which stays the same if the content does.
func (db DB) Publish(ctx context.Context, id string, packed [][]byte, now calendar.Time) (int, error) {
	hash := sha256.New()
	for _, piece := range packed {
		hash.Write(piece)
	}
	digest := hex.EncodeToString(hash.Sum(nil))
	chunks := 0
	for chunk := range chunksOf(packed) {
		if err := db.exec(ctx, `INSERT OR IGNORE INTO course_chunks VALUES (?, ?, ?)`, digest, chunks, chunk); err != nil {
			return 0, err
		}
		chunks++
	}
	var added []int
	err := db.query(ctx, `
		INSERT INTO courses
		SELECT ?1, coalesce((SELECT max(version) FROM courses WHERE id = ?1), 0) + 1, ?2, ?3, ?4
		WHERE ?2 IS NOT (SELECT digest FROM courses WHERE id = ?1 ORDER BY version DESC LIMIT 1)
		RETURNING version`, []any{id, digest, chunks, int64(now)}, each(&added))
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

// chunksOf yields the rows that the pieces fill, without ever joining them all. Versions with the same digest
// share their rows, so where a row ends must depend on nothing but the content.
func chunksOf(pieces [][]byte) iter.Seq[string] {
	return func(yield func(string) bool) {
		var pending []byte
		for _, piece := range pieces {
			for part := range slices.Chunk(piece, chunkBytesMax/8) {
				pending = append(pending, part...)
				if len(pending) <= chunkBytesMax {
					continue
				}
				chunk := encode.Chunks(string(pending), chunkBytesMax)[0]
				if !yield(chunk) {
					return
				}
				pending = slices.Delete(pending, 0, len(chunk))
			}
		}
		yield(string(pending))
	}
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
			if chunks > largeChunks {
				// Wasm memory never shrinks, so a large course should take the place of garbage, such as its upload.
				runtime.GC()
			}
			// No chunk is longer than the first by more than a character, so a large course is not copied as it grows.
			packed = make([]byte, 0, chunks*(len(content)+utf8.UTFMax))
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
