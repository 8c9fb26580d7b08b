package d1

import (
	"context"
	"database/sql"

	"stepwell/domain/calendar"
)

// ToolKey is one of the keys with which Stepwell signs what it sends to a platform.
type ToolKey struct {
	Number    int
	CreatedAt calendar.Time
	// Public is a JSON Web Key, and Sealed is the private half, encrypted.
	Public, Sealed string
}

// ToolKeys reads and writes Stepwell's own signing keys.
type ToolKeys struct{ db DB }

// ToolKeys returns the keys with which Stepwell signs for LTI.
func (db DB) ToolKeys() ToolKeys { return ToolKeys{db} }

// All returns the keys, newest first.
func (k ToolKeys) All(ctx context.Context) ([]ToolKey, error) {
	var keys []ToolKey
	err := k.db.query(ctx, `SELECT number, created_at, public, sealed FROM lti_keys ORDER BY number DESC`, nil, func(rows *sql.Rows) error {
		var key ToolKey
		err := rows.Scan(&key.Number, &key.CreatedAt, &key.Public, &key.Sealed)
		keys = append(keys, key)
		return err
	})
	return keys, err
}

// Add stores a key unless its number is taken, and forgets all but that one and the one before.
func (k ToolKeys) Add(ctx context.Context, key ToolKey) error {
	return k.db.write(ctx,
		Statement{`INSERT OR IGNORE INTO lti_keys VALUES (?, ?, ?, ?)`, []any{key.Number, int64(key.CreatedAt), key.Public, key.Sealed}},
		Statement{`DELETE FROM lti_keys WHERE number < ? - 1`, []any{key.Number}},
	)
}

// Reseal replaces the encrypted half of a key.
func (k ToolKeys) Reseal(ctx context.Context, key ToolKey, sealed string) error {
	return k.db.exec(ctx, `UPDATE lti_keys SET sealed = ? WHERE number = ? AND sealed = ?`, sealed, key.Number, key.Sealed)
}
