package d1

import (
	"context"
	"database/sql"
	"io"
	"iter"

	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/fault"
)

// Courses stores and reads the published versions of courses.
type Courses struct{ db DB }

// Courses returns every published course.
func (db DB) Courses() Courses { return Courses{db} }

// AnyVersion is the base of a publication that may follow whichever version is the newest.
const AnyVersion = -1

// Publication is a packed course that is to be the newest version.
type Publication struct {
	Course string
	Pieces iter.Seq[[]byte]
	At     calendar.Time
	// Base is the version that must be the newest until then, which is 0 for none, or AnyVersion.
	Base int
	// Edited says that it was made in the console, so that no folder holds it.
	Edited bool
	// Stamps name the changes of the draft that it was made from. They leave the draft as the version appears.
	Stamps []string
}

// CheckBase refuses a publication if its base is not the newest version.
func (p Publication) CheckBase(newest int) error {
	if p.Base == AnyVersion || p.Base == newest {
		return nil
	}
	return fault.New(fault.Conflict, "stale_course_version",
		"this was made from version %d of the course, and the newest is now %d; bring in its changes first", p.Base, newest)
}

// These take the course and the digest as their first two parameters.
const (
	newestVersion = `(SELECT coalesce(max(version), 0) FROM courses WHERE id = ?1)`
	isNewest      = `EXISTS (SELECT 1 FROM courses WHERE id = ?1 AND digest = ?2 AND version = ` + newestVersion + `)`

	addVersion = `
		INSERT INTO courses SELECT ?1, ` + newestVersion + ` + 1, ?2, ?3, ?4
		WHERE NOT ` + isNewest + ` AND (?5 < 0 OR ?5 = ` + newestVersion + `)`
	addManifest = `
		INSERT INTO course_manifests SELECT ?1, ?2, ?3, ?4, ?5 WHERE ` + isNewest + `
		ON CONFLICT DO UPDATE SET edited = excluded.edited WHERE excluded.edited > edited`
	// The new version may hold what these learners lacked, and they have no task to send an event about.
	wakeWaiting = `
		UPDATE learners SET wake_at = 1 WHERE NOT ` + isNewest + ` AND course = ?1 AND summary ->> 'nextAction' IN ('MENTOR', 'WAIT')`
)

// Publish stores a course and returns its version, which stays the same if the content does.
// The parts are written first, so that a version appears whole or not at all.
func (c Courses) Publish(ctx context.Context, p Publication) (int, error) {
	m, err := partStore{db: c.db, owner: p.Course, course: p.Course}.write(ctx, p.Pieces)
	if err != nil {
		return 0, err
	}
	batch := []Statement{
		{wakeWaiting, []any{p.Course, m.digest}},
		{addVersion, []any{p.Course, m.digest, len(m.parts), int64(p.At), p.Base}},
		{addManifest, []any{p.Course, m.digest, oneIf(p.Edited), m.bytes, m.parts.String()}},
	}
	if err := c.db.write(ctx, append(batch, settleDraft(p, m.digest)...)...); err != nil {
		return 0, err
	}
	var version, newest int
	err = c.db.query(ctx, `
		SELECT coalesce(max(version), 0) AS version, `+newestVersion+` AS newest FROM courses WHERE id = ?1 AND digest = ?2`,
		[]any{p.Course, m.digest}, into(&version, &newest))
	if err != nil {
		return version, err
	}
	// A version that follows the base is this publication, even if it was an earlier try that stored it.
	if version > 0 && version == p.Base+1 {
		return version, nil
	}
	return version, p.CheckBase(newest)
}

// NewestVersion returns a course's newest version, or 0 if there is no such course. A preview has one version.
func (c Courses) NewestVersion(ctx context.Context, id string) (int, error) {
	statement := `SELECT ` + newestVersion + ` AS version`
	if course.IsPreview(id) {
		statement = `SELECT count(*) FROM previews WHERE id = ?1`
	}
	var version int
	err := c.db.query(ctx, statement, []any{id}, into(&version))
	return version, err
}

// Read returns one version of a course as it was packed, and about how many bytes that has. It is fetched as it is read.
func (c Courses) Read(ctx context.Context, id string, version int) (packed io.Reader, bytes int, err error) {
	if course.IsPreview(id) {
		return c.db.Previews().read(ctx, id)
	}
	var m manifest
	var chunks int
	err = c.db.query(ctx, `
		SELECT c.digest, chunks, coalesce(bytes, 0) AS bytes, coalesce(parts, '[]') AS parts
		FROM courses c LEFT JOIN course_manifests m ON m.course = c.id AND m.digest = c.digest
		WHERE id = ? AND version = ?`, []any{id, version}, into(&m.digest, &chunks, &m.bytes, &m.parts))
	if len(m.parts) == 0 {
		return readChunks(ctx, c.db, m.digest), chunks * chunkBytes, err
	}
	return partStore{db: c.db, owner: id, course: id}.read(ctx, m.parts), m.bytes, err
}

// chunkBytes is the size of the rows in which a version with no manifest is stored.
const chunkBytes = 512 << 10

func readChunks(ctx context.Context, db DB, digest string) io.Reader {
	position := 0
	return &pagedText{nextPage: func() (page []string, err error) {
		err = db.query(ctx, `SELECT content FROM course_chunks WHERE digest = ? AND position >= ? ORDER BY position LIMIT 2`,
			[]any{digest, position}, each(&page))
		position += len(page)
		return page, err
	}}
}

// Digests returns the digest of each version of a course, by its number.
func (c Courses) Digests(ctx context.Context, id string) (map[int]string, error) {
	byVersion := map[int]string{}
	err := c.db.query(ctx, `SELECT version, digest FROM courses WHERE id = ?`, []any{id}, func(rows *sql.Rows) error {
		var version int
		var digest string
		err := rows.Scan(&version, &digest)
		byVersion[version] = digest
		return err
	})
	return byVersion, err
}

// IDs returns the id of every course.
func (c Courses) IDs(ctx context.Context) ([]string, error) {
	var ids []string
	err := c.db.query(ctx, `SELECT DISTINCT id FROM courses ORDER BY id`, nil, each(&ids))
	return ids, err
}
