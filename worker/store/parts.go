package store

import (
	"bytes"
	"fmt"
	"io"

	"stepwell/domain/calendar"
	"stepwell/domain/fault"
)

// Part places a Backup among the parts of one that is too long for a single request.
// Their Rows, put together, are the Rows of the whole.
type Part struct {
	// ID is random, and the same in all the parts.
	ID string `json:"id"`
	// Number counts from 0.
	Number int  `json:"number"`
	Last   bool `json:"last,omitempty"`
}

const (
	// partBytes keeps a part within a row, base64 included.
	partBytes = 1 << 20
	// partsKept is how long parts wait to be fetched, or for the rest to arrive.
	partsKept = calendar.Hour
)

var errPartsGone = fault.New(fault.Conflict, "backup_expired",
	"the parts of a backup are kept for an hour, or until an erasure; ask for the backup again from its start")

// Parts holds long backups while they are on their way out or in.
type Parts struct{ store *Store }

// Parts returns the object's store of parts.
func (s *Store) Parts() Parts { return Parts{s} }

// Get returns a part of a backup.
func (p Parts) Get(place Part) (*Backup, error) {
	found, err := decodeAll[Backup](p.store, `SELECT body FROM parts WHERE backup = ? AND number = ?`, place.ID, place.Number)
	if err != nil {
		return nil, err
	}
	if len(found) == 0 {
		return nil, errPartsGone
	}
	return &found[0], nil
}

// Gather takes in a backup, or a part of one. It reports whether b can now be read as a whole.
func (p Parts) Gather(b *Backup, now calendar.Time) (whole bool, err error) {
	if b.Part.ID == "" || b.Part.Last {
		b.earlier = p
		return true, nil
	}
	if len(b.Rows) > partBytes {
		return false, fault.Field("rows", fault.TooLong, "may have at most %d bytes in a part", partBytes)
	}
	if err := p.store.create(); err != nil {
		return false, err
	}
	if err := p.put(b, now); err != nil {
		return false, err
	}
	return false, p.store.Arm()
}

func (p Parts) put(b *Backup, now calendar.Time) error {
	due := now.Add(partsKept)
	return p.store.exec(`INSERT OR REPLACE INTO parts VALUES (?, ?, ?, ?)`, b.Part.ID, b.Part.Number, int64(due), jsonText(b))
}

// Expire deletes the parts whose time is up.
func (p Parts) Expire(now calendar.Time) error {
	return p.store.update(`DELETE FROM parts WHERE due <= ?`, int64(now))
}

// discard is for an erasure, which cannot reach into what is packed.
func (p Parts) discard() error { return p.store.exec(`DELETE FROM parts`) }

// packedRows reads the Rows of the whole backup of which last is the last part, or the only one.
type packedRows struct {
	last *Backup
	// next is the number of the part that follows what is unread.
	next   int
	unread bytes.Reader
}

func (r *packedRows) Read(into []byte) (int, error) {
	for r.unread.Len() == 0 {
		part, err := r.nextPart()
		if err != nil {
			return 0, err
		}
		r.unread.Reset(part.Rows)
		r.next++
	}
	return r.unread.Read(into)
}

func (r *packedRows) nextPart() (*Backup, error) {
	switch last := r.last.Part; {
	case r.next > last.Number:
		return nil, io.EOF
	case r.next == last.Number:
		return r.last, nil
	default:
		part, err := r.last.earlier.Get(Part{ID: last.ID, Number: r.next})
		if fault.As(err) == errPartsGone {
			return nil, fmt.Errorf("part %d is missing; send every part in order, within an hour", r.next)
		}
		return part, err
	}
}
