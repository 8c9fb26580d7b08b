package store

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/domain"
	"stepwell/domain/calendar"
	"stepwell/domain/fault"
)

// unpack calls take with each row. Damage shows only at gzip's checksum, so take must keep nothing for good until unpack has returned.
func (b *Backup) unpack(take func(table string, cells []gjson.Result) error) error {
	unpacker, err := gzip.NewReader(bytes.NewReader(b.Rows))
	if err != nil {
		return err
	}
	limited := &io.LimitedReader{R: unpacker, N: unpackedBytesMax + 1}
	lines := bufio.NewScanner(limited)
	lines.Buffer(nil, lineBytesMax)
	for lines.Scan() {
		if !json.Valid(lines.Bytes()) {
			return errors.New("a row is not JSON")
		}
		cells := gjson.Parse(lines.Text()).Array()
		if len(cells) < 2 || len(cells)-1 != len(backupColumns[cells[0].Str]) {
			return errors.New("a row fits no table")
		}
		if err := take(cells[0].Str, cells[1:]); err != nil {
			return err
		}
	}
	if limited.N == 0 {
		return fmt.Errorf("it unpacks to more than %d MB", unpackedBytesMax>>20)
	}
	return lines.Err()
}

// Check reads a whole backup, and returns the learner's state in each course.
func (b *Backup) Check() ([]domain.State, error) {
	if b.Format != backupFormat {
		return nil, fault.Field("format", fault.Inconsistent, "is %d, and this release reads %d", b.Format, backupFormat)
	}
	var states []domain.State
	err := b.unpack(func(table string, cells []gjson.Result) error {
		if table != "enrolments" {
			return nil
		}
		stored := cells[slices.Index(backupColumns[table], "state")]
		state, err := domain.DecodeState([]byte(stored.Str))
		states = append(states, state)
		return err
	})
	if err != nil {
		return nil, fault.Field("rows", fault.Malformed, "is damaged: %.200v", err)
	}
	matches := func(s domain.State, c BackupCourse) bool {
		return s.LearnerID == b.LearnerID && s.CourseID == c.ID && c.Versions[s.CourseVersion] != ""
	}
	if len(states) == 0 || !slices.EqualFunc(states, b.Courses, matches) {
		return nil, fault.Field("rows", fault.Inconsistent, "is of another learner or other courses than the backup names")
	}
	return states, nil
}

// Restore replaces all that the object holds with a backup that has passed Check. Revoked tokens stay revoked.
func (s *Store) Restore(b *Backup, now calendar.Time) error {
	if err := s.create(); err != nil {
		return err
	}
	return s.db.Transact(func() error {
		if err := s.wipe(); err != nil {
			return err
		}
		if err := b.unpack(s.insert); err != nil {
			return fault.Field("rows", fault.Malformed, "cannot be stored: %.200v", err)
		}
		if err := s.exec(`UPDATE enrolments SET sync_due = ?`, int64(now)); err != nil {
			return err
		}
		return s.Arm()
	})
}

func (s *Store) insert(table string, cells []gjson.Result) error {
	args := make([]any, len(cells))
	for i, cell := range cells {
		args[i] = valueOf(cell)
	}
	columns := strings.Join(backupColumns[table], ", ")
	placeholders := "?" + strings.Repeat(", ?", len(cells)-1)
	return s.exec(fmt.Sprintf(`INSERT INTO %s (%s) VALUES (%s)`, table, columns, placeholders), args...)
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
