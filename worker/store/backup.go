package store

import (
	"stepwell/domain/calendar"
	"stepwell/domain/fault"
)

// BackupFormat is the format that is written. Format 1 has the same columns, and its signals are sentences.
const BackupFormat = 2

const (
	// BackupBytesMax bounds a backup that is sent in one request.
	BackupBytesMax = 8 << 20
	// packedBytesMax leaves room within that for base64, and for the list of courses.
	packedBytesMax = BackupBytesMax/4*3 - 64<<10
	// unpackedBytesMax bounds the rows of such a backup.
	unpackedBytesMax = 128 << 20
	// objectBytesMax is all that a Durable Object can hold, and bounds the rows of a backup in parts.
	objectBytesMax = 10 << 30
	// lineBytesMax holds the largest row even if every byte of it is escaped.
	lineBytesMax = 8 << 20
)

// Backup is a learner's object as it was at one instant.
type Backup struct {
	Format    int            `json:"format"`
	LearnerID string         `json:"learnerId"`
	TakenAt   calendar.Time  `json:"takenAt"`
	Courses   []BackupCourse `json:"courses"`
	// Part is set if the backup is in parts.
	Part Part `json:"part,omitzero"`
	// Rows is gzipped text with a line for each row: a JSON list of the table's name and then the row's columns.
	// With gzip a long history fits in one request and in memory, and its checksum shows any damage.
	Rows []byte `json:"rows"`

	// earlier holds the parts before this one, once Parts.Gather has seen the last.
	earlier Parts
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
		"key", "enrolment", "rules", "at", "event_id", "digest",
		"tickets", "messages", "evidence", "facts", "reviews", "decisions", "reply", "input",
	},
	"evaluations": {"key", "body"},
	"files":       {"name", "position", "content"},
	"timers":      {"course", "key", "due", "tries"},
	"outbox":      {"course", "key", "seq", "created_at", "due", "tries", "effect"},
	"drafts":      {"number", "course", "task", "attempt", "version", "receipts", "body"},
}

var errBackupTooLarge = fault.New(fault.TooLarge, "too_large",
	"the backup would pass %d MB; fetch it in parts with ?parts=true, as stepwell backup does", BackupBytesMax>>20)

// BackupRequest says how to pack a backup.
type BackupRequest struct {
	Snapshots bool
	// PartsID, if set, lets a backup that is too long for one request be stored in parts under this id.
	PartsID string
}

// BackUp packs the object, and returns the backup or its first part. It leaves the digests of Courses for the caller to fill in.
func (s *Store) BackUp(now calendar.Time, request BackupRequest) (*Backup, error) {
	b := &Backup{Format: BackupFormat, TakenAt: now}
	courses, err := s.Courses()
	if err != nil || len(courses) == 0 {
		return b, err
	}
	for _, course := range courses {
		e, err := s.Load(course)
		if err != nil {
			return nil, err
		}
		versions, err := e.versionsInUse()
		if err != nil {
			return nil, err
		}
		b.LearnerID = e.State.LearnerID
		b.Courses = append(b.Courses, BackupCourse{ID: course, Versions: versions})
	}
	err = s.db.Transact(func() (err error) {
		b, err = s.pack(*b, request)
		return err
	})
	return b, err
}

// versionsInUse returns the versions of the course that the learner's records rest on, each with an empty digest.
func (e *Enrolment) versionsInUse() (map[int]string, error) {
	evaluated, err := decodeAll[int](e.Store,
		`SELECT DISTINCT body -> 'courseVersion' FROM evaluations WHERE key BETWEEN ? AND ?`, e.key(0), e.lastKey())
	if err != nil {
		return nil, err
	}
	versions := map[int]string{e.State.CourseVersion: ""}
	for _, version := range evaluated {
		versions[version] = ""
	}
	for _, open := range e.State.Progress.Attempts {
		versions[open.CourseVersion] = ""
	}
	return versions, nil
}
