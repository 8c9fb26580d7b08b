package store

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/domain/calendar"
	"stepwell/domain/fault"
)

// Restore is what an object keeps of its last restore, so that it knows the same one when it comes again.
type Restore struct {
	// Digest is the backup's, and ID and Replace are as the caller gave them.
	Digest  string `json:"digest"`
	ID      string `json:"id,omitempty"`
	Replace bool   `json:"replace,omitempty"`
	// Finished says that D1 has been brought into line too.
	Finished bool `json:"finished,omitempty"`
}

// LastRestore returns the zero Restore if there has been none since the object was last erased.
func (s *Store) LastRestore() (Restore, error) {
	found, err := decodeAll[Restore](s, `SELECT last_restore FROM learner WHERE last_restore IS NOT NULL`)
	if err != nil || len(found) == 0 {
		return Restore{}, err
	}
	return found[0], nil
}

// FinishRestore notes that a restore is finished, unless another has taken its place.
func (s *Store) FinishRestore(r Restore) error {
	r.Finished = false
	unfinished := jsonText(r)
	r.Finished = true
	return s.exec(`UPDATE learner SET last_restore = ? WHERE last_restore = ?`, jsonText(r), unfinished)
}

// Restoration is a backup that has passed Check, ready to be written.
type Restoration struct {
	Restore
	Backup *Backup
	// BranchID is random.
	BranchID string
	// Erased holds, by course, the ids that are to be left out.
	Erased map[string][]string
	// SyncAt is when D1 is sent the records, unless the restore gets as far as rebuilding the copy.
	SyncAt calendar.Time
}

// Restore replaces all that the object holds, in one transaction. Revoked tokens stay revoked.
func (s *Store) Restore(r Restoration) error {
	if err := s.create(); err != nil {
		return err
	}
	return s.db.Transact(func() error {
		if err := (rowWriter{s}).replaceRows(r.Backup); err != nil {
			return err
		}
		for course, ids := range r.Erased {
			for _, id := range ids {
				if err := s.redact(course, id); err != nil {
					return err
				}
			}
		}
		err := s.exec(`UPDATE learner SET last_restore = ?, branch = json_object('id', ?, 'modelVersion', version_reached)`,
			jsonText(r.Restore), r.BranchID)
		if err != nil {
			return err
		}
		if err := s.exec(`UPDATE enrolments SET sync_due = ?`, int64(r.SyncAt)); err != nil {
			return err
		}
		return s.Arm()
	})
}

// rowWriter puts a backup's rows into an object, within a transaction.
type rowWriter struct{ store *Store }

// replaceRows writes a backup's rows in place of the object's. Since a backup may leave snapshots out,
// those stay which it describes just as the object did.
func (w rowWriter) replaceRows(b *Backup) error {
	held, err := w.describeSnapshots()
	if err != nil {
		return err
	}
	allButFiles := slices.DeleteFunc(slices.Clone(learnerTables), func(table string) bool { return table == "files" })
	if err := w.store.wipe(allButFiles); err != nil {
		return err
	}
	brought, err := w.insertRows(b)
	if err != nil {
		return fault.Field("rows", fault.Malformed, "cannot be stored: %.200v", err)
	}
	described, err := w.describeSnapshots()
	if err != nil {
		return err
	}
	keep := slices.AppendSeq([]string{}, maps.Keys(brought))
	for name, description := range described {
		if held[name] == description {
			keep = append(keep, name)
		}
	}
	if err := w.store.exec(`DELETE FROM files WHERE name NOT IN (SELECT value FROM json_each(?))`, jsonText(keep)); err != nil {
		return err
	}
	if b.Format == 1 {
		return w.store.fromFormat1()
	}
	return nil
}

// describeSnapshots returns what the evaluations say of each snapshot, by the name of its file.
func (w rowWriter) describeSnapshots() (map[string]string, error) {
	rows, err := w.store.query(`
		SELECT (body ->> 'id') || '/' || (snapshot.value ->> 'deliverable'), snapshot.value
		FROM evaluations, json_each(body, '$.snapshots') AS snapshot`)
	described := map[string]string{}
	for _, row := range rows {
		described[row[0]] = row[1]
	}
	return described, err
}

// insertRows returns the names of the files that the backup brought. Each takes the place of any that had its name.
func (w rowWriter) insertRows(b *Backup) (brought map[string]bool, err error) {
	brought = map[string]bool{}
	err = b.unpack(func(row backupRow) error {
		if row.table != "files" {
			return w.insert(row)
		}
		if name := row.cell("name").Str; !brought[name] {
			brought[name] = true
			if err := w.store.deleteFile(name); err != nil {
				return err
			}
		}
		return w.insert(row)
	})
	return brought, err
}

func (w rowWriter) insert(row backupRow) error {
	args := make([]any, len(row.cells))
	for i, cell := range row.cells {
		args[i] = valueOf(gjson.Parse(cell))
	}
	columns := strings.Join(backupColumns[row.table], ", ")
	placeholders := "?" + strings.Repeat(", ?", len(args)-1)
	return w.store.exec(fmt.Sprintf(`INSERT INTO %s (%s) VALUES (%s)`, row.table, columns, placeholders), args...)
}

// valueOf returns a cell as a parameter of a statement. The tables hold only integers, text and NULL.
func valueOf(cell gjson.Result) any {
	if cell.Type == gjson.Number {
		return cell.Int()
	}
	if cell.Type == gjson.String {
		return cell.Str
	}
	return nil
}
