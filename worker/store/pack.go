package store

import (
	"bytes"
	"compress/gzip"
	"io"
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
