package d1

import (
	"context"
	"database/sql"

	"stepwell/domain/cohort"
)

// Notes holds the queries about what mentors have added to a course's knowledge.
type Notes struct{ db DB }

// Notes returns the mentors' knowledge of every course.
func (db DB) Notes() Notes { return Notes{db} }

// Add stores an entry in place of any with the same question, and returns its number, or 0 if the course is full.
func (n Notes) Add(ctx context.Context, course string, k cohort.Knowledge) (int64, error) {
	var number int64
	err := n.db.query(ctx, `
		INSERT OR REPLACE INTO knowledge (course, question, answer, author, created_at)
		SELECT ?1, ?2, ?3, ?4, ?5 WHERE (SELECT count(*) FROM knowledge WHERE course = ?1 AND question != ?2) < ?6
		RETURNING number`, []any{course, k.Question, k.Answer, k.Author, int64(k.CreatedAt), cohort.KnowledgeMax}, into(&number))
	return number, err
}

// Edit changes the entry with k's number. It reports false if there is none, or if another has that question.
func (n Notes) Edit(ctx context.Context, course string, k cohort.Knowledge) (bool, error) {
	var edited []int64
	err := n.db.query(ctx, `
		UPDATE knowledge SET question = ?3, answer = ?4, author = ?5, created_at = ?6
		WHERE course = ?1 AND number = CAST(?2 AS INTEGER)
			AND NOT EXISTS (SELECT 1 FROM knowledge WHERE course = ?1 AND question = ?3 AND number != ?2)
		RETURNING number`, []any{course, k.Number, k.Question, k.Answer, k.Author, int64(k.CreatedAt)}, each(&edited))
	return len(edited) > 0, err
}

// Remove removes an entry, and reports whether it was there.
func (n Notes) Remove(ctx context.Context, course string, number int64) (bool, error) {
	var removed []int64
	err := n.db.query(ctx, `DELETE FROM knowledge WHERE course = ? AND number = ? RETURNING number`, []any{course, number}, each(&removed))
	return len(removed) > 0, err
}

// Knowledge returns up to limit entries after the one with this number.
func (n Notes) Knowledge(ctx context.Context, course string, after int64, limit int) ([]cohort.Knowledge, error) {
	return n.entries(ctx, `
		SELECT number, question, answer, author, created_at FROM knowledge
		WHERE course = ? AND number > CAST(? AS INTEGER) ORDER BY number LIMIT CAST(? AS INTEGER)`, course, after, limit)
}

// Entry returns the entry with this number, or nil.
func (n Notes) Entry(ctx context.Context, course string, number int64) (*cohort.Knowledge, error) {
	from, err := n.Knowledge(ctx, course, number-1, 1)
	if err != nil || len(from) == 0 || from[0].Number != number {
		return nil, err
	}
	return &from[0], nil
}

// Questions returns all of a course's entries, without their answers.
func (n Notes) Questions(ctx context.Context, course string) ([]cohort.Knowledge, error) {
	const statement = `SELECT number, question, '' AS answer, author, created_at FROM knowledge WHERE course = ? ORDER BY number`
	return n.entries(ctx, statement, course)
}

func (n Notes) entries(ctx context.Context, statement string, args ...any) ([]cohort.Knowledge, error) {
	var entries []cohort.Knowledge
	err := n.db.query(ctx, statement, args, func(rows *sql.Rows) error {
		var k cohort.Knowledge
		err := rows.Scan(&k.Number, &k.Question, &k.Answer, &k.Author, &k.CreatedAt)
		entries = append(entries, k)
		return err
	})
	return entries, err
}

// KnowledgeStamp returns a text that changes whenever a course's entries do.
func (n Notes) KnowledgeStamp(ctx context.Context, course string) (string, error) {
	stamp := "0"
	err := n.db.query(ctx, `SELECT CAST(count AS TEXT) AS stamp FROM knowledge_changes WHERE course = ?`, []any{course}, into(&stamp))
	return stamp, err
}
