package store

import (
	"encoding/json"
	"slices"

	"stepwell/domain/calendar"
)

// Tokens keeps what has voided some of the learner's tokens.
type Tokens struct{ store *Store }

// Tokens returns the record of the learner's sign-outs and erasures.
func (s *Store) Tokens() Tokens { return Tokens{s} }

// Revoke voids the tokens that the learner was issued up to now.
func (t Tokens) Revoke(now calendar.Time) error {
	if err := t.store.create(); err != nil {
		return err
	}
	return t.store.exec(`UPDATE learner SET tokens_revoked_at = ?`, int64(now))
}

// TokenHistory is what has happened since a token was issued.
type TokenHistory struct {
	SignedOut bool

	// wipedAt is when the whole object was last erased, if that was since. An erasure in format 1 left nothing else.
	wipedAt calendar.Time
	// held has, for each erasure since, the times at which the enrolments that were there then had begun.
	held [][]calendar.Time
}

// Erased reports whether anyone who held this id has been erased since.
func (h TokenHistory) Erased() bool { return h.wipedAt > 0 || len(h.held) > 0 }

// Admits reports whether the enrolment that began at this time was there at every erasure since.
// So the token opens its own record once that is restored, and never the next holder's.
func (h TokenHistory) Admits(enrolledAt calendar.Time) bool {
	if h.wipedAt > 0 && enrolledAt > h.wipedAt {
		return false
	}
	lacksIt := func(held []calendar.Time) bool { return !slices.Contains(held, enrolledAt) }
	return !slices.ContainsFunc(h.held, lacksIt)
}

// History reads what has happened to a token. Link is the token that began it, if it is a session's.
func (t Tokens) History(token, link string, issuedAt calendar.Time) (h TokenHistory, err error) {
	rows, err := t.store.query(`
		SELECT coalesce(erasure, '{}'), EXISTS (SELECT 1 FROM sign_outs WHERE token = ?1), (
			SELECT json_group_array(json(held)) FROM erasures
			WHERE at >= coalesce((SELECT min(seen_at) FROM early_tokens WHERE token IN (?1, ?2)), ?3))
		FROM learner`, token, link, int64(issuedAt))
	if err != nil || len(rows) == 0 {
		return h, err
	}
	row := rows[0]
	h.SignedOut = row.Int(1) == 1
	if neverErased := row[0] == "{}" && row[2] == "[]"; neverErased {
		return h, nil
	}
	var last Erasure
	if err := json.Unmarshal([]byte(row[0]), &last); err != nil {
		return h, err
	}
	if last.At >= issuedAt {
		h.wipedAt = last.At
	}
	return h, json.Unmarshal([]byte(row[2]), &h.held)
}

// SignOut voids some tokens, and forgets those that have expired.
func (t Tokens) SignOut(tokens []string, expiresAt, now calendar.Time) error {
	return t.write(func() error {
		if err := t.store.exec(`DELETE FROM sign_outs WHERE expires_at < ?`, int64(now)); err != nil {
			return err
		}
		return t.store.exec(`INSERT OR IGNORE INTO sign_outs SELECT value, ? FROM json_each(?)`, int64(expiresAt), jsonText(tokens))
	})
}

// NoteEarly records when a token was first seen that says it is issued later still. Its minter's
// clock is fast, and by its own word it would pass for one from after the next erasure.
func (t Tokens) NoteEarly(token string, expiresAt, now calendar.Time) error {
	return t.write(func() error {
		if err := t.store.exec(`DELETE FROM early_tokens WHERE expires_at < ?`, int64(now)); err != nil {
			return err
		}
		return t.store.exec(`INSERT OR IGNORE INTO early_tokens VALUES (?, ?, ?)`, token, int64(expiresAt), int64(now))
	})
}

// NoteErasure confines the tokens that were issued up to now to the enrolments that the object holds now.
func (t Tokens) NoteErasure(now calendar.Time) error {
	return t.write(func() error {
		return t.store.exec(`INSERT INTO erasures SELECT ?, json_group_array(state ->> 'enrolledAt') FROM enrolments`, int64(now))
	})
}

// RevokeIn stops the tokens that were issued up to now from opening one course. As an erasure does, it
// confines them to some enrolments, and these are all the others that the object holds now.
func (t Tokens) RevokeIn(course string, now calendar.Time) error {
	return t.write(func() error {
		return t.store.exec(`INSERT INTO erasures SELECT ?, json_group_array(state ->> 'enrolledAt') FROM enrolments WHERE course != ?`,
			int64(now), course)
	})
}

func (t Tokens) write(work func() error) error {
	if err := t.store.create(); err != nil {
		return err
	}
	return t.store.db.Transact(work)
}
