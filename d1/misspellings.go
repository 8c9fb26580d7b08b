package d1

import (
	"context"
	"database/sql"
	"strings"

	"stepwell/domain/record"
)

// HoldersLike returns up to limit learners and mentors of whom an id may be a misspelling: their
// ids are about as long, and start or end as it does. It reads the whole index of ids, so it is not for everyday use.
func (p People) HoldersLike(ctx context.Context, id string, limit int) ([]record.Actor, error) {
	runes := []rune(id)
	third := max(1, len(runes)/3)
	var args []any
	// SQLite knows the case of ASCII letters only, so each end is given in both cases.
	for _, text := range []string{id, string(runes[:third]), string(runes[len(runes)-third:])} {
		args = append(args, text, strings.ToLower(text), strings.ToUpper(text))
	}
	var holders []record.Actor
	err := p.db.query(ctx, `
		SELECT role, id FROM (SELECT DISTINCT 'learner' AS role, id FROM learners UNION ALL SELECT 'mentor', id FROM mentors)
		WHERE abs(length(id) - length(?1)) <= 2
			AND (substr(id, 1, length(?4)) COLLATE NOCASE IN (?4, ?5, ?6) OR substr(id, -length(?7)) COLLATE NOCASE IN (?7, ?8, ?9))
		ORDER BY id COLLATE NOCASE IN (?1, ?2, ?3) DESC, substr(id, -length(?7)) = ?7 DESC, id
		LIMIT CAST(?10 AS INTEGER)`, append(args, limit), func(rows *sql.Rows) error {
		var holder record.Actor
		err := rows.Scan(&holder.Role, &holder.Subject)
		holders = append(holders, holder)
		return err
	})
	return holders, err
}
