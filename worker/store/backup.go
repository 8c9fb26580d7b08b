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

// Limits on a backup: as it is sent, and once it is unpacked.
const (
	BackupBytesMax   = 8 << 20
	unpackedBytesMax = 128 << 20

	backupFormat = 1
	lineBytesMax = 8 << 20 // a row, with every byte escaped
)

// Backup is a learner's object as it was at one instant.
type Backup struct {
	Format    int            `json:"format"`
	LearnerID string         `json:"learnerId"`
	TakenAt   calendar.Time  `json:"takenAt"`
	Courses   []BackupCourse `json:"courses"`
	// Rows is gzip of a line for each row: a JSON list of the table's name, then of its columns.
	// Packed, a long history crosses whole and fits in memory, and any damage to it shows.
	Rows []byte `json:"rows"`
}

// BackupCourse is a course, with the digests of the versions that the learner's records rest on.
type BackupCourse struct {
	ID       string         `json:"id"`
	Versions map[int]string `json:"versions"`
}

// backupColumns is what a backup holds of each table. Released entries never change within a format.
var backupColumns = map[string][]string{
	"enrolments": {"number", "course", "learner", "incarnation", "seq", "summary", "state"},
	"journal": {
		"key",
		"enrolment",
		"rules",
		"at",
		"event_id",
		"digest",
		"tickets",
		"messages",
		"evidence",
		"facts",
		"reviews",
		"decisions",
		"reply",
		"input",
	},
	"evaluations": {"key", "body"},
	"files":       {"name", "position", "content"},
	"timers":      {"course", "key", "due", "tries"},
	"outbox":      {"course", "key", "seq", "created_at", "due", "tries", "effect"},
}

// BackUp packs the object. It leaves the digests of Courses for the caller to fill in.
func (s *Store) BackUp(now calendar.Time, snapshots bool) (*Backup, error) {
	b := &Backup{Format: backupFormat, TakenAt: now}
	courses, err := s.Courses()
	if len(courses) == 0 {
		return b, err
	}
	for _, course := range courses {
		e, err := s.Load(course)
		if err != nil {
			return nil, err
		}
		versions, err := e.versions()
		if err != nil {
			return nil, err
		}
		b.LearnerID, b.Courses = e.State.LearnerID, append(b.Courses, BackupCourse{course, versions})
	}
	var packed bytes.Buffer
	packer, unpacked := gzip.NewWriter(&packed), 0
	for _, table := range learnerTables {
		filter := "true"
		if table == "files" && !snapshots {
			filter = `name NOT GLOB 'evl_*'`
		}
		err := s.eachRow(table, filter, func(line string) error {
			const packedBytesMax = BackupBytesMax/4*3 - 256<<10 // room for base64, and for what the packer holds back
			if unpacked += len(line) + 1; packed.Len() > packedBytesMax || unpacked > unpackedBytesMax {
				return fault.New(fault.TooLarge, "too_large",
					"the backup would pass %d MB; leave out the snapshots of projects with ?snapshots=false", BackupBytesMax>>20)
			}
			_, err := io.WriteString(packer, line+"\n")
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	err = packer.Close()
	b.Rows = packed.Bytes()
	return b, err
}

func (e *Enrolment) versions() (map[int]string, error) {
	used, err := decodeAll[int](
		e.Store,
		`SELECT DISTINCT body -> 'courseVersion' FROM evaluations WHERE key BETWEEN ? AND ?`,
		e.key(0),
		e.lastKey(),
	)
	for _, attempt := range e.State.Progress.Attempts {
		used = append(used, attempt.CourseVersion)
	}
	versions := map[int]string{}
	for _, version := range append(used, e.State.CourseVersion) {
		versions[version] = ""
	}
	return versions, err
}

// eachRow reads a table a few rows at a time, since any of them may be large.
func (s *Store) eachRow(table, filter string, take func(line string) error) error {
	const rowsMax = 8
	place := "rowid"
	if table == "timers" { // it has no rowid
		place = "course || char(10) || key"
	}
	list := fmt.Sprintf(`SELECT %s AS place, json_array('%s', %s) AS line FROM %[2]s WHERE %[4]s`,
		place, table, strings.Join(backupColumns[table], ", "), filter)
	for after := any(-1); ; {
		rows, err := s.query(`SELECT place, line FROM (`+list+`) WHERE place > ? ORDER BY place LIMIT ?`, after, rowsMax)
		for _, row := range rows {
			if err := take(row[1]); err != nil {
				return err
			}
			if after = row.Int(0); table == "timers" {
				after = row[0]
			}
		}
		if len(rows) < rowsMax {
			return err
		}
	}
}

// unpack calls take with each row. It finds damage only at the end, so nothing may be kept before it returns.
func (b *Backup) unpack(take func(table string, cells []gjson.Result) error) error {
	unpacker, err := gzip.NewReader(bytes.NewReader(b.Rows))
	if err != nil {
		return err
	}
	limited := &io.LimitedReader{R: unpacker, N: unpackedBytesMax + 1}
	lines := bufio.NewScanner(limited)
	lines.Buffer(nil, lineBytesMax)
	for lines.Scan() {
		line := lines.Text()
		if !json.Valid(lines.Bytes()) {
			return errors.New("a row is not JSON")
		}
		cells := gjson.Parse(line).Array()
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
		state, err := domain.DecodeState([]byte(cells[len(cells)-1].Str))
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

// Restore replaces all that the object holds with a backup that has passed Check. Revocations stay.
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
		switch cell.Type {
		case gjson.Number:
			args[i] = cell.Int()
		case gjson.String:
			args[i] = cell.Str
		}
	}
	columns := backupColumns[table]
	return s.exec(
		fmt.Sprintf(`INSERT INTO %s (%s) VALUES (?%s)`, table, strings.Join(columns, ", "), strings.Repeat(", ?", len(columns)-1)),
		args...)
}
