package store

import (
	"github.com/tidwall/gjson"

	"stepwell/domain"
	"stepwell/domain/calendar"
	"stepwell/domain/record"
)

// Enrolment is a learner's part of the object in one course, as it was when it was loaded.
// It must be loaded again after any wait.
type Enrolment struct {
	Store  *Store
	Course string
	// State is the zero State if the learner is not enrolled. Other calls share it, so it is never changed in place.
	State *domain.State
	// Branch is the same in all the learner's courses.
	Branch record.Branch

	// The rest is what the enrolment's rows hold, so that a commit can leave out what has not changed.
	number    int64
	stateJSON string
	summary   string
	spentJSON string
	syncDue   calendar.Time
	jobsDue   calendar.Time
	timers    map[string]timer
	drafts    []draftRow
}

// Load reads a learner's state in a course.
func (s *Store) Load(course string) (*Enrolment, error) {
	const (
		numberColumn = iota
		summaryColumn
		syncDueColumn
		stateColumn
		timersColumn
		branchColumn
		spentColumn
		draftsColumn
		jobsDueColumn
	)
	rows, err := s.query(`
		SELECT number, summary, sync_due, state,
			(SELECT json_group_object(key, json_array(due, tries)) FROM timers WHERE course = ?1),
			(SELECT branch FROM learner), spent, (`+draftRowsSQL+`), (SELECT min(due) FROM outbox)
		FROM enrolments WHERE course = ?1`, course)
	if err != nil {
		return nil, err
	}
	if len(rows) == 0 {
		branch, err := s.Branch()
		return &Enrolment{Store: s, Course: course, State: new(domain.State), Branch: branch}, err
	}
	row := rows[0]
	state, err := s.decodeState(row[stateColumn])
	if err != nil {
		return nil, err
	}
	return &Enrolment{
		Store:     s,
		Course:    course,
		State:     state,
		Branch:    decodeBranch(row[branchColumn]),
		number:    row.Int(numberColumn),
		summary:   row[summaryColumn],
		syncDue:   row.Time(syncDueColumn),
		jobsDue:   row.Time(jobsDueColumn),
		stateJSON: row[stateColumn],
		spentJSON: row[spentColumn],
		timers:    decodeTimers(row[timersColumn]),
		drafts:    decodeDraftRows(row[draftsColumn]),
	}, nil
}

// Branch reads afresh which branch of their history the learner is on.
func (s *Store) Branch() (record.Branch, error) {
	rows, err := s.query(`SELECT branch FROM learner`)
	if err != nil || len(rows) == 0 {
		return record.Branch{}, err
	}
	return decodeBranch(rows[0][0]), nil
}

func decodeBranch(stored string) record.Branch {
	return record.Branch{ID: gjson.Get(stored, "id").Str, ModelVersion: int(gjson.Get(stored, "modelVersion").Int())}
}

func (s *Store) decodeState(stored string) (*domain.State, error) {
	if state, held := s.states.Get(stored); held {
		return state, nil
	}
	state, err := domain.DecodeState([]byte(stored))
	if err != nil {
		return nil, err
	}
	s.states.Put(stored, &state, len(stored))
	return &state, nil
}

// Courses returns the courses that the learner is in.
func (s *Store) Courses() ([]string, error) {
	rows, err := s.query(`SELECT course FROM enrolments ORDER BY number`)
	courses := make([]string, len(rows))
	for i, row := range rows {
		courses[i] = row[0]
	}
	return courses, err
}

// A key of the journal or of an evaluation has the enrolment's number in its high bits and the input's seq in its low ones.
const (
	// seqBits leaves a key within the 53 bits that JavaScript holds exactly.
	seqBits = 32
	seqMax  = 1<<seqBits - 1
)

func (e *Enrolment) key(seq int) int64 { return e.number<<seqBits | int64(seq) }

func (e *Enrolment) lastKey() int64 { return e.key(seqMax) }

func seqOf(key int64) int { return int(key & seqMax) }
