package store

import (
	"github.com/tidwall/gjson"
)

// List is one of the lists in a learner's history.
type List struct {
	table, column, filter string
}

// The lists. Each item is the stored JSON of a record, or of an input for Events.
var (
	Evidence    = List{"journal", "evidence", "evidence IS NOT NULL"}
	Decisions   = List{"journal", "decisions", "decisions IS NOT NULL"}
	Messages    = List{"journal", "messages", "messages IS NOT NULL"}
	Reviews     = List{"journal", "reviews", "reviews IS NOT NULL"}
	Events      = List{"journal", "input", "event_id IS NOT NULL"}
	Evaluations = List{"evaluations", "body", "true"}
	Snapshotted = List{"evaluations", "body", "body -> 'snapshots' IS NOT NULL"}
)

// Cursor is the place of an item: the input that made it, and its number among that input's.
type Cursor struct{ Seq, Index int }

// Item is one item of a list.
type Item struct {
	Cursor
	JSON string
}

// pageBytesMax ends a page early, since 200 large submissions would not fit the isolate's memory.
const pageBytesMax = 1 << 20

// Page returns up to limit items after a cursor, and whether there are more.
func (e *Enrolment) Page(list List, after Cursor, limit int) (items []Item, more bool, err error) {
	const extraRows = 2 // the cursor's own, and one to tell if there are more
	rows, more, err := e.rows(list, after.Seq, limit+extraRows)
	for _, row := range rows {
		stored := gjson.Parse(row[1])
		for index, value := range stored.Array() { // anything but a list is a list of one
			at := Cursor{seqOf(row.Int(0)), index}
			switch {
			case at.Seq == after.Seq && at.Index <= after.Index:
			case len(items) == limit:
				return items, true, nil
			default:
				items = append(items, Item{at, value.Raw})
			}
		}
	}
	return items, more, err
}

// rows returns the key and the column of up to limit rows from seq on, and whether it left some out
// for their size. It returns two or more if there are, so that a page always moves on.
func (e *Enrolment) rows(list List, seq, limit int) (rows []Row, cut bool, err error) {
	from := ` FROM ` + list.table + ` WHERE key BETWEEN ? AND ? AND ` + list.filter + ` ORDER BY key LIMIT ?`
	sizes, err := e.Store.query(`SELECT length(CAST(`+list.column+` AS BLOB))`+from, e.key(seq), e.lastKey(), limit)
	if err != nil {
		return nil, false, err
	}
	fitting, bytes := 0, int64(0)
	for fitting < len(sizes) && (fitting < 2 || bytes+sizes[fitting].Int(0) <= pageBytesMax) {
		fitting, bytes = fitting+1, bytes+sizes[fitting].Int(0)
	}
	rows, err = e.Store.query(`SELECT key, `+list.column+from, e.key(seq), e.lastKey(), fitting)
	return rows, fitting < len(sizes), err
}
