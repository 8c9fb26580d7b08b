package store

import (
	"fmt"

	"stepwell/domain/calendar"
	"stepwell/domain/record"
)

// An overlapPlace is where a record.Overlap may be stored: anywhere below a JSON path in a column.
type overlapPlace struct {
	table, column, path string
	// inCourse is the condition that picks the rows of the course in ?1.
	inCourse string
}

var (
	byCourse = `stored.course = ?1`
	byKey    = fmt.Sprintf(`stored.key >> %d = (SELECT number FROM enrolments WHERE course = ?1)`, seqBits)
)

var overlapPlaces = []overlapPlace{
	{"enrolments", "state", "$.tickets", byCourse},
	{"journal", "tickets", "$", byKey},
	{"journal", "input", "$.result.inspection.overlaps", byKey},
	{"evaluations", "body", "$.doubt", byKey},
	{"outbox", "effect", "$.notice.suspicion", byCourse},
}

// Redact takes an erased learner's id out of the records of one course. In another it may be someone else's.
func (s *Store) Redact(course, erased string, now calendar.Time) error {
	return s.db.Transact(func() error {
		if err := s.redact(course, erased); err != nil {
			return err
		}
		if err := s.Parts().discard(); err != nil {
			return err
		}
		// An inspection that is running could name the learner again. With a new seq it is another job,
		// so the result of the running try is dropped and a new try starts.
		err := s.exec(`UPDATE outbox SET seq = seq + 1, due = ?, tries = 0 WHERE course = ? AND key LIKE 'inspect/%'`, int64(now), course)
		if err != nil {
			return err
		}
		return s.Arm()
	})
}

func (s *Store) redact(course, erased string) error {
	for _, place := range overlapPlaces {
		if err := s.redactPlace(place, course, erased); err != nil {
			return err
		}
	}
	return nil
}

func (s *Store) redactPlace(place overlapPlace, course, erased string) error {
	rows, err := s.query(fmt.Sprintf(`
		SELECT stored.rowid, substr(node.fullkey, 2) FROM %s AS stored, json_tree(stored.%s -> ?2) AS node
		WHERE %s AND node.key = 'learnerId' AND node.atom = ?3`, place.table, place.column, place.inCourse), course, place.path, erased)
	if err != nil {
		return err
	}
	update := fmt.Sprintf(`UPDATE %s SET %s = json_replace(%[2]s, ?, ?) WHERE rowid = ?`, place.table, place.column)
	for _, row := range rows {
		if err := s.exec(update, place.path+row[1], record.ErasedLearner, row.Int(0)); err != nil {
			return err
		}
	}
	return nil
}
