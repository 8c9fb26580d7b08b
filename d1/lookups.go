package d1

import (
	"context"
	"database/sql"
	"strings"
)

// Lookups holds the queries with which support keeps a lookup to the learner who asks.
type Lookups struct{ db DB }

// Lookups returns what support has looked up.
func (db DB) Lookups() Lookups { return Lookups{db} }

// LearnerIDsIn returns the ids, from any course, that are part of a text in any letter case.
// An id may have any shape, so this reads the whole index of ids.
func (l Lookups) LearnerIDsIn(ctx context.Context, text string) ([]string, error) {
	var ids []string
	// SQLite lowers only ASCII, so an id in another alphabet is sought both as it is and in the text lowered here.
	err := l.db.query(ctx, `SELECT DISTINCT id FROM learners WHERE instr(?2, lower(id)) OR instr(?1, id)`,
		[]any{text, strings.ToLower(text)}, each(&ids))
	return ids, err
}

// Publications returns how many versions all the courses have together. It grows with every new one.
func (l Lookups) Publications(ctx context.Context) (int, error) {
	var count int
	err := l.db.query(ctx, `SELECT count(*) FROM courses`, nil, into(&count))
	return count, err
}

// CourseVersion names one version of a course.
type CourseVersion struct {
	ID      string
	Version int
}

// VersionsNaming returns the versions that may have a check by a service, the latest first.
// It searches them as text, so it also finds those whose knowledge has such a key and value.
func (l Lookups) VersionsNaming(ctx context.Context, service string) ([]CourseVersion, error) {
	var versions []CourseVersion
	// Each chunk is searched with the start of the next, since the words may lie across both. No two parts cut them.
	err := l.db.query(ctx, `
		WITH found AS MATERIALIZED (SELECT course, digest FROM course_parts WHERE instr(content, ?1))
		SELECT id, version FROM courses WHERE digest IN (
			SELECT m.digest FROM found CROSS JOIN course_manifests m ON m.course = found.course WHERE instr(m.parts, found.digest)
			UNION ALL
			SELECT chunk.digest FROM course_chunks chunk
			LEFT JOIN course_chunks next ON next.digest = chunk.digest AND next.position = chunk.position + 1
			WHERE instr(chunk.content || coalesce(substr(next.content, 1, length(?1)), ''), ?1))
		ORDER BY published_at DESC`,
		[]any{`"service":` + jsonText(service)}, func(rows *sql.Rows) error {
			var v CourseVersion
			err := rows.Scan(&v.ID, &v.Version)
			versions = append(versions, v)
			return err
		})
	return versions, err
}
