package d1

import (
	"context"
	"database/sql"

	"stepwell/domain/cohort"
)

// AddKnowledge stores an entry in place of any with the same question, and returns its number,
// or 0 if the course is full.
func (db DB) AddKnowledge(ctx context.Context, course string, k cohort.Knowledge) (int64, error) {
	var number int64
	err := db.query(ctx, `
		INSERT OR REPLACE INTO knowledge (course, question, answer, author, created_at)
		SELECT ?1, ?2, ?3, ?4, ?5 WHERE (SELECT count(*) FROM knowledge WHERE course = ?1 AND question != ?2) < ?6
		RETURNING number`, []any{course, k.Question, k.Answer, k.Author, int64(k.CreatedAt), cohort.KnowledgeMax}, into(&number))
	return number, err
}

// RemoveKnowledge removes an entry, and reports whether it was there.
func (db DB) RemoveKnowledge(ctx context.Context, course string, number int64) (bool, error) {
	var removed []int64
	err := db.query(ctx, `DELETE FROM knowledge WHERE course = ? AND number = ? RETURNING number`, []any{course, number}, each(&removed))
	return len(removed) > 0, err
}

// Knowledge returns up to limit entries after the one with this number.
func (db DB) Knowledge(ctx context.Context, course string, after int64, limit int) ([]cohort.Knowledge, error) {
	var entries []cohort.Knowledge
	err := db.query(ctx, `
		SELECT number, question, answer, author, created_at FROM knowledge
		WHERE course = ? AND number > CAST(? AS INTEGER) ORDER BY number LIMIT CAST(? AS INTEGER)`,
		[]any{course, after, limit}, func(rows *sql.Rows) error {
			var k cohort.Knowledge
			err := rows.Scan(&k.Number, &k.Question, &k.Answer, &k.Author, &k.CreatedAt)
			entries = append(entries, k)
			return err
		})
	return entries, err
}

// KnowledgeStamp returns a text that changes whenever a course's entries do. Numbers are never reused.
func (db DB) KnowledgeStamp(ctx context.Context, course string) (string, error) {
	var stamp string
	err := db.query(ctx, `SELECT count(*) || '/' || coalesce(max(number), 0) FROM knowledge WHERE course = ?`, []any{course}, into(&stamp))
	return stamp, err
}
