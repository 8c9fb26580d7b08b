package d1

import (
	"context"
	"database/sql"
	"encoding/json"

	"stepwell/domain/cohort"
)

// Labels holds what a list of courses shows: their titles, and which of them are put away.
type Labels struct{ db DB }

// Labels returns the labels of every course.
func (db DB) Labels() Labels { return Labels{db} }

// Archived reports whether a course is put away.
func (l Labels) Archived(ctx context.Context, course string) (archived bool, err error) {
	err = l.db.query(ctx, `SELECT archived_at > 0 AS archived FROM course_labels WHERE course = ?`, []any{course}, into(&archived))
	return archived, err
}

// All returns the labels of up to limit courses whose ids come after this one.
func (l Labels) All(ctx context.Context, after string, limit int) ([]cohort.Label, error) {
	return l.labels(ctx, `
		SELECT id FROM courses WHERE id > ?1 UNION SELECT course FROM draft_items WHERE course > ?1 AND kind = 'settings'
		ORDER BY 1 LIMIT CAST(?2 AS INTEGER)`, after, limit)
}

// Among is All for only some courses. It leaves out any that has neither a version nor a draft.
func (l Labels) Among(ctx context.Context, courses []string, after string, limit int) ([]cohort.Label, error) {
	return l.labels(ctx, `
		SELECT DISTINCT value AS id FROM json_each(?) AS named
		WHERE value > ?
			AND (EXISTS (SELECT 1 FROM courses WHERE courses.id = named.value) OR EXISTS (SELECT 1 FROM draft_items WHERE course = named.value))
		ORDER BY value LIMIT CAST(? AS INTEGER)`, jsonList(courses), after, limit)
}

// draftTitle is for a course that has no version yet. A draft may hold anything, so this takes the first text in its title.
const draftTitle = `json_object('text', coalesce((
	SELECT atom FROM draft_items draft, json_tree(nullif(draft.content, '')) AS part
	WHERE draft.course = listed.id AND draft.kind = 'settings' AND draft.id = 'title' AND part.type = 'text' LIMIT 1), listed.id))`

func (l Labels) labels(ctx context.Context, ids string, args ...any) ([]cohort.Label, error) {
	var labels []cohort.Label
	err := l.db.query(ctx, `
		SELECT listed.id, (SELECT coalesce(max(version), 0) FROM courses WHERE id = listed.id) AS newest,
			coalesce(label.version, 0) AS titled, iif(label.version > 0, title, `+draftTitle+`) AS title,
			coalesce(archived_at, 0) > 0 AS archived
		FROM (`+ids+`) AS listed LEFT JOIN course_labels label ON label.course = listed.id ORDER BY listed.id`,
		args, func(rows *sql.Rows) error {
			var label cohort.Label
			var title []byte
			if err := rows.Scan(&label.Course, &label.Newest, &label.Titled, &title, &label.Archived); err != nil {
				return err
			}
			err := json.Unmarshal(title, &label.Title)
			labels = append(labels, label)
			return err
		})
	return labels, err
}

// Retitle keeps the title of a version, unless that of a later one is held.
func (l Labels) Retitle(ctx context.Context, course string, version int, title cohort.Title) error {
	return l.db.exec(ctx, `
		INSERT INTO course_labels (course, version, title) VALUES (?, ?, ?)
		ON CONFLICT DO UPDATE SET version = excluded.version, title = excluded.title WHERE excluded.version > version`,
		course, version, jsonText(title))
}
