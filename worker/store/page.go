package store

import (
	"github.com/tidwall/gjson"

	"stepwell/domain/record"
)

// Cursor is the place of an item: the input that made it, and its number among that input's.
type Cursor struct{ Seq, Index int }

// Item is one item of a list.
type Item struct {
	Cursor
	JSON string
}

// MessageCursor returns the place of the message with an id, and whether there is one.
func (e *Enrolment) MessageCursor(id string) (place Cursor, found bool, err error) {
	seq := max(0, record.SeqOf(id))
	rows, err := e.Store.query(`
		SELECT message.key FROM journal, json_each(messages) AS message WHERE journal.key = ? AND message.value ->> 'id' = ?`, e.key(seq), id)
	if err != nil || len(rows) == 0 {
		return place, false, err
	}
	return Cursor{Seq: seq, Index: int(rows[0].Int(0))}, true, nil
}

// pageBytesMax ends a page early, since 200 large submissions would not fit the isolate's memory.
const pageBytesMax = 1 << 20

// Page returns up to limit items after a cursor, and whether there are more.
func (e *Enrolment) Page(list List, after Cursor, limit int) (items []Item, more bool, err error) {
	// The cursor's own row may have no item left, and one row beyond the page tells whether there are more.
	const extraRows = 2
	rows, cutShort, err := e.listRows(list, after.Seq, limit+extraRows)
	if err != nil {
		return nil, false, err
	}
	for _, row := range rows {
		seq := seqOf(row.Int(0))
		// gjson reads a record that is not a list as a list of one.
		for index, value := range gjson.Parse(row[1]).Array() {
			if seq == after.Seq && index <= after.Index || list.keeps != nil && !list.keeps(value) {
				continue
			}
			if len(items) == limit {
				return items, true, nil
			}
			items = append(items, Item{Cursor: Cursor{Seq: seq, Index: index}, JSON: value.Raw})
		}
	}
	return items, cutShort, nil
}

// listRows returns the key and the column of up to limit rows from seq on, and whether it left some out for their size.
func (e *Enrolment) listRows(list List, seq, limit int) (rows []Row, cutShort bool, err error) {
	from := ` FROM ` + list.table + ` WHERE key BETWEEN ? AND ? AND ` + list.filter + ` ORDER BY key LIMIT ?`
	args := append([]any{e.key(seq), e.lastKey()}, list.args...)
	// Unlike length, octet_length does not read the text.
	sizes, err := e.Store.query(`SELECT octet_length(`+list.column+`)`+from, append(args, limit)...)
	if err != nil {
		return nil, false, err
	}
	fitting := countFitting(sizes)
	rows, err = e.Store.query(`SELECT key, `+list.column+from, append(args, fitting)...)
	return rows, fitting < len(sizes), err
}

// countFitting returns how many rows of these sizes fit a page.
func countFitting(sizes []Row) int {
	// The cursor's own row and the next are taken whatever their size, so that a page always moves on.
	const rowsMin = 2
	var bytes int64
	for count, size := range sizes {
		bytes += size.Int(0)
		if count >= rowsMin && bytes > pageBytesMax {
			return count
		}
	}
	return len(sizes)
}
