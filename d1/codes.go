package d1

import (
	"context"

	"stepwell/domain/calendar"
)

// Codes remembers which single-use codes are used up, until they would have expired anyway.
type Codes struct{ db DB }

// Codes returns the codes that work only once.
func (db DB) Codes() Codes { return Codes{db} }

// Spend uses up a code, and reports whether it was unused or was used under this same claim.
func (c Codes) Spend(ctx context.Context, code, claim string, expiresAt calendar.Time) (bool, error) {
	if err := c.db.exec(ctx, `INSERT OR IGNORE INTO spent_codes VALUES (?, ?, ?)`, code, claim, int64(expiresAt)); err != nil {
		return false, err
	}
	var first string
	err := c.db.query(ctx, `SELECT claim FROM spent_codes WHERE code = ?`, []any{code}, into(&first))
	return first == claim, err
}

// IsSpent reports whether a code is used up.
func (c Codes) IsSpent(ctx context.Context, code string) (spent bool, err error) {
	err = c.db.query(ctx, `SELECT count(*) > 0 FROM spent_codes WHERE code = ?`, []any{code}, into(&spent))
	return spent, err
}

// Prune forgets the codes that have expired.
func (c Codes) Prune(ctx context.Context, now calendar.Time) error {
	return c.db.exec(ctx, `DELETE FROM spent_codes WHERE expires_at < ?`, int64(now.Add(-calendar.Hour)))
}
