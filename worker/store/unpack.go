package store

import (
	"bufio"
	"compress/gzip"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/domain"
	"stepwell/domain/fault"
	"stepwell/domain/record"
)

// unpack calls take with each row. Damage shows only at gzip's checksum, so take must keep nothing for good until unpack has returned.
func (b *Backup) unpack(take func(backupRow) error) error {
	unpacker, err := gzip.NewReader(&packedRows{last: b})
	if err != nil {
		return err
	}
	bytesMax := int64(unpackedBytesMax)
	if b.Part.ID != "" {
		bytesMax = objectBytesMax
	}
	limited := &io.LimitedReader{R: unpacker, N: bytesMax + 1}
	lines := bufio.NewScanner(limited)
	lines.Buffer(nil, lineBytesMax)
	for lines.Scan() {
		row, err := splitLine(lines.Text())
		if err != nil {
			return err
		}
		if err := take(row); err != nil {
			return err
		}
	}
	if limited.N == 0 {
		return fmt.Errorf("it unpacks to more than %d MB", bytesMax>>20)
	}
	return lines.Err()
}

// Contents is what a backup holds of one course.
type Contents struct {
	State domain.State
	// Named holds the ids of the other learners whom the records name.
	Named []string

	number int64
}

// Check reads a whole backup, and returns what it holds of each course.
func (b *Backup) Check() ([]Contents, error) {
	if b.Format < 1 || b.Format > BackupFormat {
		return nil, fault.Field("format", fault.Inconsistent, "is %d, and this release reads 1 to %d", b.Format, BackupFormat)
	}
	courses, err := b.contents()
	if err != nil {
		return nil, fault.Field("rows", fault.Malformed, "is damaged: %.200v", err)
	}
	matches := func(held Contents, c BackupCourse) bool {
		return held.State.LearnerID == b.LearnerID && held.State.CourseID == c.ID && c.Versions[held.State.CourseVersion] != ""
	}
	if len(courses) == 0 || !slices.EqualFunc(courses, b.Courses, matches) {
		return nil, fault.Field("rows", fault.Inconsistent, "is of another learner or other courses than the backup names")
	}
	return courses, nil
}

func (b *Backup) contents() ([]Contents, error) {
	var courses []Contents
	named := map[int64][]string{}
	err := b.unpack(func(row backupRow) error {
		switch {
		case row.table == "enrolments":
			state, err := domain.DecodeState([]byte(row.cell("state").Str))
			courses = append(courses, Contents{State: state, number: row.cell("number").Int()})
			return err
		case row.table == "journal" && strings.Contains(row.raw("input"), "overlaps"):
			number := row.cell("enrolment").Int()
			named[number] = append(named[number], namedIn(row.cell("input").Str)...)
		}
		return nil
	})
	for i, course := range courses {
		slices.Sort(named[course.number])
		courses[i].Named = slices.Compact(named[course.number])
	}
	return courses, err
}

// namedIn returns the other learners in an input. Whoever any record names came in this way, in every format.
func namedIn(input string) []string {
	var ids []string
	for _, id := range gjson.Get(input, "result.inspection.overlaps.#.learnerId").Array() {
		if id.Str != record.ErasedLearner {
			ids = append(ids, id.Str)
		}
	}
	return ids
}

// Digest tells a backup from any other, however its JSON was spaced or saved.
func (b *Backup) Digest() string {
	sum := sha256.Sum256(b.Rows)
	return b.TakenAt.String() + " " + base64.RawStdEncoding.EncodeToString(sum[:])
}
