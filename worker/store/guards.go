package store

import "stepwell/domain/calendar"

// Guards is what an object keeps beside its learner's record, to bar void tokens, late writes and
// stale views. It names nobody and outlasts an erasure, so only a backup of the whole school holds it.
type Guards struct {
	TokensRevokedAt calendar.Time `json:"tokensRevokedAt,omitempty"`
	VersionReached  int           `json:"versionReached,omitempty"`
	Erasure         Erasure       `json:"erasure,omitzero"`
	// The rest are the rows of the tables with these names. Their times are Unix milliseconds.
	SignOuts    []tokenRow   `json:"signOuts,omitempty"`
	EarlyTokens []tokenRow   `json:"earlyTokens,omitempty"`
	Erasures    []erasureRow `json:"erasures,omitempty"`
}

type tokenRow struct {
	Token     string `json:"token"`
	ExpiresAt int64  `json:"expiresAt"`
	SeenAt    int64  `json:"seenAt,omitempty"`
}

type erasureRow struct {
	At   int64           `json:"at"`
	Held []calendar.Time `json:"held"`
}

// Guards reads the object's guards.
func (s School) Guards() (Guards, error) {
	found, err := decodeAll[Guards](s.store, `
		SELECT json_object(
			'versionReached', version_reached,
			'erasure', json(erasure),
			'signOuts', json((
				SELECT json_group_array(json_object('token', token, 'expiresAt', expires_at)) FROM sign_outs)),
			'earlyTokens', json((
				SELECT json_group_array(json_object('token', token, 'expiresAt', expires_at, 'seenAt', seen_at)) FROM early_tokens)),
			'erasures', json((
				SELECT json_group_array(json_object('at', at, 'held', json(held))) FROM erasures)))
		FROM learner`)
	if err != nil || len(found) == 0 {
		return Guards{}, err
	}
	guards := found[0]
	guards.TokensRevokedAt = s.store.TokensRevokedAt
	return guards, nil
}

// ErasedAfter reports whether anyone who held the id has been erased after a time.
func (g Guards) ErasedAfter(t calendar.Time) bool {
	last := g.Erasure.At
	for _, row := range g.Erasures {
		last = max(last, calendar.Time(row.At))
	}
	return last > t
}

// AddGuards adds another object's guards to this one's. It lifts none, and is safe to repeat.
func (s School) AddGuards(g Guards) error {
	if err := s.store.create(); err != nil {
		return err
	}
	statements := []string{
		`UPDATE learner SET erasure = coalesce(erasure, ?1 -> 'erasure'),
			version_reached = max(version_reached, coalesce(?1 ->> 'versionReached', 0))`,
		`INSERT OR IGNORE INTO sign_outs SELECT value ->> 'token', value ->> 'expiresAt' FROM json_each(?1, '$.signOuts')`,
		`INSERT OR IGNORE INTO early_tokens
			SELECT value ->> 'token', value ->> 'expiresAt', value ->> 'seenAt' FROM json_each(?1, '$.earlyTokens')`,
		`INSERT INTO erasures SELECT value ->> 'at', value -> 'held' FROM json_each(?1, '$.erasures') EXCEPT SELECT at, held FROM erasures`,
	}
	return s.store.db.Transact(func() error {
		for _, statement := range statements {
			if err := s.store.exec(statement, jsonText(g)); err != nil {
				return err
			}
		}
		return s.store.exec(`UPDATE learner SET tokens_revoked_at = max(tokens_revoked_at, ?)`, int64(g.TokensRevokedAt))
	})
}
