package store

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"strings"
)

// packer packs the lines of a backup. Once they outgrow one request it stores them as parts, if it may.
type packer struct {
	store *Store
	// head is the backup without its rows. Its Part is that of the next part, once there are parts.
	head    Backup
	partsID string

	zipper        *gzip.Writer
	packed        bytes.Buffer
	unpackedBytes int
}

// pack returns the backup with its rows, or the first of its parts.
func (s *Store) pack(head Backup, request BackupRequest) (*Backup, error) {
	p := &packer{store: s, head: head, partsID: request.PartsID}
	p.zipper = gzip.NewWriter(&p.packed)
	for _, table := range learnerTables {
		filter := "true"
		if table == "files" && !request.Snapshots {
			filter = `NOT ` + isSnapshot
		}
		if err := s.eachLine(table, filter, p.add); err != nil {
			return nil, err
		}
	}
	return p.finish()
}

func (p *packer) add(line string) error {
	p.unpackedBytes += len(line) + 1
	if _, err := io.WriteString(p.zipper, line+"\n"); err != nil {
		return err
	}
	return p.spill()
}

// spill stores all the full parts that are packed so far, unless the backup still fits one request.
func (p *packer) spill() error {
	if p.head.Part.ID == "" {
		if p.packed.Len() <= packedBytesMax && p.unpackedBytes <= unpackedBytesMax {
			return nil
		}
		if p.partsID == "" {
			return errBackupTooLarge
		}
		p.head.Part.ID = p.partsID
	}
	for p.packed.Len() > partBytes {
		if err := p.storePart(); err != nil {
			return err
		}
	}
	return nil
}

func (p *packer) storePart() error {
	part := p.head
	part.Rows = p.packed.Next(partBytes)
	p.head.Part.Number++
	return p.store.Parts().put(&part, part.TakenAt)
}

func (p *packer) finish() (*Backup, error) {
	if err := p.zipper.Close(); err != nil {
		return nil, err
	}
	if err := p.spill(); err != nil {
		return nil, err
	}
	if p.head.Part.ID == "" {
		p.head.Rows = p.packed.Bytes()
		return &p.head, nil
	}
	p.head.Part.Last = true
	if err := p.storePart(); err != nil {
		return nil, err
	}
	if err := p.store.Arm(); err != nil {
		return nil, err
	}
	return p.store.Parts().Get(Part{ID: p.partsID})
}

// eachLine calls take with each row of a table, as a line of a backup. It reads a few rows at a time, since any may be large.
func (s *Store) eachLine(table, filter string, take func(line string) error) error {
	const rowsMax = 8
	// A row's place orders the table, and says where the next read goes on.
	place := "rowid"
	placeOf := func(row Row) any { return row.Int(0) }
	if table == "timers" {
		// This table has no rowid, so its primary key stands in.
		place = "course || char(10) || key"
		placeOf = func(row Row) any { return row[0] }
	}
	columns := strings.Join(backupColumns[table], ", ")
	lines := fmt.Sprintf(`SELECT %s AS place, json_array('%s', %s) AS line FROM %s WHERE %s`, place, table, columns, table, filter)
	// SQLite sorts -1 before every rowid and before all text.
	var after any = -1
	for {
		rows, err := s.query(`SELECT place, line FROM (`+lines+`) WHERE place > ? ORDER BY place LIMIT ?`, after, rowsMax)
		if err != nil {
			return err
		}
		for _, row := range rows {
			if err := take(row[1]); err != nil {
				return err
			}
			after = placeOf(row)
		}
		if len(rows) < rowsMax {
			return nil
		}
	}
}
