package d1

import (
	"context"
	"crypto/rand"
	"database/sql"

	"stepwell/domain/draft"
)

// importBytesMax ends the changes of one statement, so that with the last they stay within what D1 takes as a parameter.
const importBytesMax = 256 << 10

// Draft reads and writes the changes in one course's draft.
type Draft struct {
	db     DB
	course string
}

// Draft returns a course's draft.
func (db DB) Draft(course string) Draft { return Draft{db, course} }

// Changes returns the changes to items of these kinds, or else all, in the order in which they were begun.
func (d Draft) Changes(ctx context.Context, kinds ...draft.Kind) ([]draft.Change, error) {
	if len(kinds) == 0 {
		kinds = draft.Kinds
	}
	return d.changes(ctx, `kind IN (SELECT value FROM json_each(?))`, jsonText(kinds))
}

// ChangesTo returns the change to one item, if there is any.
func (d Draft) ChangesTo(ctx context.Context, key draft.Key) ([]draft.Change, error) {
	return d.changes(ctx, `kind = ? AND id = ?`, string(key.Kind), key.ID)
}

func (d Draft) changes(ctx context.Context, which string, args ...any) ([]draft.Change, error) {
	var changes []draft.Change
	err := d.db.query(ctx, `
		SELECT kind, id, base, stamp, edited_by, edited_at, content, proposal FROM draft_items
		WHERE course = ? AND `+which+` ORDER BY number`, append([]any{d.course}, args...), func(rows *sql.Rows) error {
		var c draft.Change
		err := rows.Scan(&c.Kind, &c.ID, &c.Base, &c.Stamp, &c.EditedBy, &c.EditedAt, &c.Content, &c.Proposal)
		changes = append(changes, c)
		return err
	})
	return changes, err
}

// Mentions reports whether a text in any of the changes, or in a proposal, holds one of these.
func (d Draft) Mentions(ctx context.Context, texts []string) (bool, error) {
	var found []string
	err := d.db.query(ctx, `
		SELECT draft_items.id FROM draft_items,
			json_tree(json_array(json(nullif(content, '')), json(nullif(proposal, '')))) AS part, json_each(?2) AS wanted
		WHERE course = ?1 AND instr(part.atom, wanted.value) LIMIT 1`, []any{d.course, jsonList(texts)}, each(&found))
	return len(found) > 0, err
}

// Save writes a change, or deletes an empty one. It refuses if another write has replaced the one whose stamp the change has.
func (d Draft) Save(ctx context.Context, c draft.Change) error {
	const (
		stored = `FROM draft_items WHERE course = ?1 AND kind = ?2 AND id = ?3`
		remove = `DELETE ` + stored + ` AND stamp = ?4 RETURNING id`
		put    = `
			INSERT OR REPLACE INTO draft_items
			SELECT ?1, ?2, ?3, coalesce((SELECT number ` + stored + `), ?5), ?6, ?7, ?8, ?9, ?10, ?11, ?12
			WHERE ?4 = coalesce((SELECT stamp ` + stored + `), '') RETURNING id`
	)
	if c.IsEmpty() && c.Stamp == "" {
		return nil
	}
	statement := Statement{remove, []any{d.course, string(c.Kind), c.ID, c.Stamp}}
	if !c.IsEmpty() {
		number, err := d.checkRoom(ctx, c)
		if err != nil {
			return err
		}
		more := []any{number, c.Base, rand.Text(), c.Bytes(), c.EditedBy, int64(c.EditedAt), c.Content, c.Proposal}
		statement = Statement{put, append(statement.Args, more...)}
	}
	var written []string
	if err := d.db.query(ctx, statement.SQL, statement.Args, each(&written)); err != nil || len(written) > 0 {
		return err
	}
	return draft.Stale(c.Key)
}

// checkRoom refuses changes that would take the draft past its limits, and returns a number that is later than any in it.
// A change with a stamp takes the place of one that is stored, and must be the only one.
func (d Draft) checkRoom(ctx context.Context, changes ...draft.Change) (next int, err error) {
	var items, bytes int
	err = d.db.query(ctx, `
		SELECT count(*) AS items, coalesce(sum(bytes), 0) AS bytes, coalesce(max(number), 0) + 1 AS next FROM draft_items
		WHERE course = ? AND (kind, id) != (?, ?)`, []any{d.course, string(changes[0].Kind), changes[0].ID}, into(&items, &bytes, &next))
	if err != nil {
		return 0, err
	}
	for _, c := range changes {
		bytes += c.Bytes()
	}
	return next, draft.CheckTotal(items+len(changes), bytes)
}

// Add writes new changes by a person, all or none. It leaves any that another has written meanwhile.
func (d Draft) Add(ctx context.Context, changes []draft.Change) error {
	const insert = `
		INSERT OR IGNORE INTO draft_items
		SELECT ?1, value ->> 0, value ->> 1, value ->> 2, value ->> 3, ?2, value ->> 4, value ->> 5, value ->> 6, value ->> 7, ''
		FROM json_each(?3)`
	if len(changes) == 0 {
		return nil
	}
	number, err := d.checkRoom(ctx, changes...)
	if err != nil {
		return err
	}
	var batch []Statement
	var rows [][]any
	bytes := 0
	for i, c := range changes {
		rows = append(rows, []any{c.Kind, c.ID, number + i, c.Base, c.Bytes(), c.EditedBy, int64(c.EditedAt), string(c.Content)})
		bytes += c.Bytes() + len(c.ID) + len(c.EditedBy)
		if bytes > importBytesMax || i == len(changes)-1 {
			batch = append(batch, Statement{insert, []any{d.course, rand.Text(), jsonText(rows)}})
			rows, bytes = nil, 0
		}
	}
	return d.db.write(ctx, batch...)
}

// Discard deletes the changes that have these stamps. One that has been written again since stays.
func (d Draft) Discard(ctx context.Context, stamps []string) error {
	return d.db.exec(ctx, `DELETE FROM draft_items WHERE course = ? AND stamp IN (SELECT value FROM json_each(?))`,
		d.course, jsonText(stamps))
}

// settleDraft takes out of a draft what a publication holds, if that has become the newest version. A machine's proposals stay.
func settleDraft(p Publication, digest string) []Statement {
	if len(p.Stamps) == 0 {
		return nil
	}
	const published = ` WHERE course = ?1 AND stamp IN (SELECT value FROM json_each(?3)) AND ` + isNewest
	args := func() []any { return []any{p.Course, digest, jsonText(p.Stamps)} }
	return []Statement{
		{`DELETE FROM draft_items` + published + ` AND proposal = ''`, args()},
		{`UPDATE draft_items SET content = '', bytes = bytes - length(CAST(content AS BLOB))` + published, args()},
	}
}

// Rebase gives stored changes the bases that these have.
func (d Draft) Rebase(ctx context.Context, changes []draft.Change) error {
	rows := make([][]any, len(changes))
	for i, c := range changes {
		rows[i] = []any{c.Kind, c.ID, c.Base}
	}
	return d.db.exec(ctx, `
		UPDATE draft_items SET base = item.value ->> 2 FROM json_each(?2) AS item
		WHERE course = ?1 AND kind = item.value ->> 0 AND draft_items.id = item.value ->> 1`, d.course, jsonText(rows))
}

// EditedVersion returns the newest version that was published from a draft, or 0 if none was.
func (d Draft) EditedVersion(ctx context.Context) (int, error) {
	var version int
	err := d.db.query(ctx, `
		SELECT version FROM courses c JOIN course_manifests m ON m.course = c.id AND m.digest = c.digest
		WHERE id = ? AND edited ORDER BY version DESC LIMIT 1`, []any{d.course}, into(&version))
	return version, err
}
