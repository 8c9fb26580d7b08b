package d1

import (
	"context"
	"database/sql"

	"stepwell/domain/cohort"
)

// Knowledge holds the queries about what mentors have added to a course's knowledge.
type Knowledge struct{ db DB }

// Knowledge returns the mentors' knowledge of every course.
func (db DB) Knowledge() Knowledge { return Knowledge{db} }

// Add stores an entry in place of any with the same question, and returns its number, or 0 if the course is full.
func (k Knowledge) Add(ctx context.Context, course string, entry cohort.Knowledge) (int64, error) {
	var number int64
	err := k.db.query(ctx, `
		INSERT OR REPLACE INTO knowledge (course, question, answer, author, created_at)
		SELECT ?1, ?2, ?3, ?4, ?5 WHERE (SELECT count(*) FROM knowledge WHERE course = ?1 AND question != ?2) < ?6
		RETURNING number`, []any{course, entry.Question, entry.Answer, entry.Author, int64(entry.CreatedAt), cohort.KnowledgeMax}, into(&number))
	return number, err
}

// Edit changes the entry that has this one's number. It reports false if there is none, or if another has that question.
func (k Knowledge) Edit(ctx context.Context, course string, entry cohort.Knowledge) (bool, error) {
	var edited []int64
	err := k.db.query(ctx, `
		UPDATE knowledge SET question = ?3, answer = ?4, author = ?5, created_at = ?6
		WHERE course = ?1 AND number = CAST(?2 AS INTEGER)
			AND NOT EXISTS (SELECT 1 FROM knowledge WHERE course = ?1 AND question = ?3 AND number != ?2)
		RETURNING number`, []any{course, entry.Number, entry.Question, entry.Answer, entry.Author, int64(entry.CreatedAt)}, each(&edited))
	return len(edited) > 0, err
}

// Remove removes an entry, and reports whether it was there.
func (k Knowledge) Remove(ctx context.Context, course string, number int64) (bool, error) {
	var removed []int64
	err := k.db.query(ctx, `DELETE FROM knowledge WHERE course = ? AND number = ? RETURNING number`, []any{course, number}, each(&removed))
	return len(removed) > 0, err
}

// List returns up to limit entries after the one with this number.
func (k Knowledge) List(ctx context.Context, course string, after int64, limit int) ([]cohort.Knowledge, error) {
	return k.entries(ctx, `
		SELECT number, question, answer, author, created_at FROM knowledge
		WHERE course = ? AND number > CAST(? AS INTEGER) ORDER BY number LIMIT CAST(? AS INTEGER)`, course, after, limit)
}

// Entry returns the entry with this number, or nil.
func (k Knowledge) Entry(ctx context.Context, course string, number int64) (*cohort.Knowledge, error) {
	from, err := k.List(ctx, course, number-1, 1)
	if err != nil || len(from) == 0 || from[0].Number != number {
		return nil, err
	}
	return &from[0], nil
}

// Questions returns all of a course's entries, without their answers.
func (k Knowledge) Questions(ctx context.Context, course string) ([]cohort.Knowledge, error) {
	const statement = `SELECT number, question, '' AS answer, author, created_at FROM knowledge WHERE course = ? ORDER BY number`
	return k.entries(ctx, statement, course)
}

func (k Knowledge) entries(ctx context.Context, statement string, args ...any) ([]cohort.Knowledge, error) {
	var entries []cohort.Knowledge
	err := k.db.query(ctx, statement, args, func(rows *sql.Rows) error {
		var entry cohort.Knowledge
		err := rows.Scan(&entry.Number, &entry.Question, &entry.Answer, &entry.Author, &entry.CreatedAt)
		entries = append(entries, entry)
		return err
	})
	return entries, err
}

// Stamp returns a text that changes whenever a course's entries do.
func (k Knowledge) Stamp(ctx context.Context, course string) (string, error) {
	stamp := "0"
	err := k.db.query(ctx, `SELECT CAST(count AS TEXT) AS stamp FROM knowledge_changes WHERE course = ?`, []any{course}, into(&stamp))
	return stamp, err
}
