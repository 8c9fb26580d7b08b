package store

import (
	"encoding/json"

	"github.com/tidwall/gjson"

	"stepwell/domain"
	"stepwell/domain/calendar"
)

// A draft is kept apart from the journal, in one row that each save overwrites. Once its attempt is over the
// row is emptied, and the next draft of any task takes it. So the counts in a row only ever rise.

// draftReceiptsMax is how many saves a row remembers, to know one that comes again.
const draftReceiptsMax = 32

// Draft is a learner's unfinished work on one attempt.
type Draft struct {
	TaskID  string
	Attempt int
	// Version rises with each save.
	Version int
	Body    json.RawMessage
}

// DraftSave is a draft that is ready to be written.
type DraftSave struct {
	Draft
	EventID string
	Receipt Receipt
	// Bytes is what the save costs of the learner's share.
	Bytes int
}

// draftRow is a row of the table drafts, without its large columns.
type draftRow struct {
	id      int64
	taskID  string
	attempt int
	version int
	// dayBytes were saved on the day that starts at day.
	day      calendar.Time
	dayBytes int
	// heldBytes is zero if the row is empty.
	heldBytes int
}

// draftRowsSQL reads the draftRows of the course in ?1.
const draftRowsSQL = `
	SELECT json_group_array(json_array(rowid, task, attempt, version, day, day_bytes, octet_length(body))) FROM drafts WHERE course = ?1`

func decodeDraftRows(stored string) []draftRow {
	var rows []draftRow
	for _, row := range gjson.Parse(stored).Array() {
		cells := row.Array()
		rows = append(rows, draftRow{
			id:        cells[0].Int(),
			taskID:    cells[1].Str,
			attempt:   int(cells[2].Int()),
			version:   int(cells[3].Int()),
			day:       calendar.Time(cells[4].Int()),
			dayBytes:  int(cells[5].Int()),
			heldBytes: int(cells[6].Int()),
		})
	}
	return rows
}

// SavedDrafts holds an enrolment's drafts.
type SavedDrafts struct{ e *Enrolment }

// Drafts returns the learner's drafts in this course.
func (e *Enrolment) Drafts() SavedDrafts { return SavedDrafts{e} }

// Revision rises with every change that a learner can see, which is each input and each save of a draft.
func (e *Enrolment) Revision() int {
	revision := e.State.Seq
	for _, row := range e.drafts {
		revision += row.version
	}
	return revision
}

// rowFor returns the row that holds a task's draft, or else an empty one, which may be yet to be inserted.
func (d SavedDrafts) rowFor(taskID string) draftRow {
	var empty draftRow
	for _, row := range d.e.drafts {
		if row.heldBytes == 0 {
			empty = row
		} else if row.taskID == taskID {
			return row
		}
	}
	return empty
}

// Version returns the version that a task's draft had when it was last saved, and whether it has a draft.
// The next save has the version after that in either case.
func (d SavedDrafts) Version(taskID string) (version int, held bool) {
	row := d.rowFor(taskID)
	return row.version, row.heldBytes > 0
}

// Of returns a task's draft, or the zero Draft.
func (d SavedDrafts) Of(taskID string) (Draft, error) {
	row := d.rowFor(taskID)
	if row.heldBytes == 0 {
		return Draft{}, nil
	}
	bodies, err := d.e.Store.query(`SELECT body FROM drafts WHERE rowid = ?`, row.id)
	if err != nil || len(bodies) == 0 {
		return Draft{}, err
	}
	return Draft{TaskID: taskID, Attempt: row.attempt, Version: row.version, Body: json.RawMessage(bodies[0][0])}, nil
}

// Bytes returns how much was saved on the day that starts at a time, and how much the drafts hold now.
func (d SavedDrafts) Bytes(day calendar.Time) (saved, held int) {
	for _, row := range d.e.drafts {
		if row.day == day {
			saved += row.dayBytes
		}
		held += row.heldBytes
	}
	return saved, held
}

// draftReceipt is how a save was answered.
type draftReceipt struct {
	EventID string        `json:"eventId"`
	Digest  string        `json:"digest"`
	Reply   string        `json:"reply"`
	At      calendar.Time `json:"at"`
}

// Receipt returns the receipt of a recent save with this id, or nil if there is none.
func (d SavedDrafts) Receipt(eventID string) (*Receipt, error) {
	if len(d.e.drafts) == 0 {
		return nil, nil
	}
	return d.receiptFrom(`
		SELECT receipt.value FROM drafts, json_each(receipts) AS receipt
		WHERE course = ?1 AND instr(receipts, ?2) AND receipt.value ->> 'eventId' = ?3`, d.e.Course, jsonText(eventID), eventID)
}

// LastReceipt returns the receipt of the save that a task's draft came with, or nil if it has no draft.
func (d SavedDrafts) LastReceipt(taskID string) (*Receipt, error) {
	return d.receiptFrom(`SELECT receipts -> '$[#-1]' FROM drafts WHERE rowid = ? AND body IS NOT NULL`, d.rowFor(taskID).id)
}

func (d SavedDrafts) receiptFrom(statement string, args ...any) (*Receipt, error) {
	found, err := decodeAll[draftReceipt](d.e.Store, statement, args...)
	if err != nil || len(found) == 0 {
		return nil, err
	}
	return &Receipt{Digest: found[0].Digest, Reply: found[0].Reply, At: found[0].At}, nil
}

// Save writes a draft with one statement, which changes one row.
func (d SavedDrafts) Save(save *DraftSave) error {
	row := d.rowFor(save.TaskID)
	day := DayOf(save.Receipt.At)
	dayBytes := save.Bytes
	if row.day == day {
		dayBytes += row.dayBytes
	}
	receipt := draftReceipt{EventID: save.EventID, Digest: save.Receipt.Digest, Reply: save.Receipt.Reply, At: save.Receipt.At}
	return d.e.Store.exec(`
		INSERT INTO drafts (number, course, task, attempt, version, day, day_bytes, receipts, body)
		VALUES (nullif(?1, 0), ?2, ?3, ?4, ?5, ?6, ?7, json_array(json(?8)), ?9)
		ON CONFLICT DO UPDATE SET task = ?3, attempt = ?4, version = ?5, day = ?6, day_bytes = ?7, body = ?9,
			receipts = json_insert(iif(json_array_length(receipts) < ?10, receipts, json_remove(receipts, '$[0]')), '$[#]', json(?8))`,
		row.id, d.e.Course, save.TaskID, save.Attempt, save.Version, int64(day), dayBytes,
		jsonText(receipt), jsonText(save.Body), draftReceiptsMax)
}

// writeDrafts writes a commit's draft, and empties the rows of the attempts that the commit ends.
func (e *Enrolment) writeDrafts(c *Commit) error {
	for i, row := range e.drafts {
		goesOn := c.State.Take == e.State.Take && row.attempt == AttemptAt(c.State, row.taskID)
		if row.heldBytes == 0 || goesOn {
			continue
		}
		if err := e.Store.exec(`UPDATE drafts SET body = NULL WHERE rowid = ?`, row.id); err != nil {
			return err
		}
		e.drafts[i].heldBytes = 0
	}
	if c.Draft == nil {
		return nil
	}
	return e.Drafts().Save(c.Draft)
}

// AttemptAt returns the number of a task's open attempt, or else of the one that would open.
func AttemptAt(state *domain.State, taskID string) int {
	if open, found := state.Progress.Attempts[taskID]; found {
		return open.Number
	}
	return state.Progress.Tasks[taskID].Submitted + 1
}
