package store

import (
	"github.com/tidwall/gjson"

	"stepwell/domain"
	"stepwell/domain/calendar"
	"stepwell/domain/encode"
	"stepwell/domain/record"
)

// Enrolment is a learner's part of the object in one course, as it was when it was loaded.
// It must be loaded again after any wait.
type Enrolment struct {
	Course string
	State  *domain.State // shared, so never changed in place; the zero State if the learner is not enrolled

	Store   *Store
	number  int64
	encoded string // State, as it is stored
	summary string
	syncDue calendar.Time
	timers  map[string]timer
}

type timer struct {
	due   calendar.Time
	tries int
}

// seqBits leaves a key within the 53 bits that JavaScript holds exactly.
const seqBits = 32

func (e *Enrolment) key(seq int) int64 { return e.number<<seqBits | int64(seq) }

func (e *Enrolment) lastKey() int64 { return e.key(1<<seqBits - 1) }

func seqOf(key int64) int { return int(key & (1<<seqBits - 1)) }

// Load reads a learner's state in a course.
func (s *Store) Load(course string) (*Enrolment, error) {
	e := &Enrolment{Course: course, State: new(domain.State), Store: s, timers: map[string]timer{}}
	rows, err := s.query(`
		SELECT number, summary, sync_due, state,
			(SELECT json_group_object(key, json_array(due, tries)) FROM timers WHERE course = ?1)
		FROM enrolments WHERE course = ?1`, course)
	if len(rows) == 0 {
		return e, err
	}
	row := rows[0]
	e.number, e.summary, e.syncDue = row.Int(0), row[1], row.Time(2)
	gjson.Parse(row[4]).ForEach(func(key, value gjson.Result) bool {
		e.timers[key.Str] = timer{calendar.Time(value.Get("0").Int()), int(value.Get("1").Int())}
		return true
	})
	e.encoded = row[3]
	if known, ok := s.states.Get(e.encoded); ok {
		e.State = known
		return e, nil
	}
	if *e.State, err = domain.DecodeState([]byte(e.encoded)); err == nil {
		s.states.Put(e.encoded, e.State, len(e.encoded))
	}
	return e, err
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

// Commit is one step, ready to be written.
type Commit struct {
	Input  domain.Input
	State  *domain.State
	Output domain.Output

	// Digest and Reply are set for an event, to answer it when it comes again.
	Digest, Reply string
	// Done is the job that Input is the result of, and Files is what that job fetched.
	Done  *Job
	Files map[string]string

	// LeaseUntil says until when a new effect belongs to the try that starts after the commit.
	LeaseUntil func(record.Effect) calendar.Time
	// SyncAt is when to copy the changes to D1, if there are any and no earlier copy is booked.
	SyncAt calendar.Time
}

// Commit writes a step in one transaction and returns the jobs to start.
func (e *Enrolment) Commit(c Commit) ([]Job, error) {
	if !e.State.Enrolled() {
		if err := e.Store.create(); err != nil {
			return nil, err
		}
	}
	var jobs []Job
	err := e.Store.db.Transact(func() (err error) {
		timersMoved, err := e.writeTimers(c.Output.Timers)
		if err != nil {
			return err
		}
		syncBooked, err := e.writeState(c, timersMoved)
		if err != nil {
			return err
		}
		if err := e.writeHistory(c); err != nil {
			return err
		}
		if jobs, err = e.writeOutbox(c); err != nil {
			return err
		}
		if timersMoved || syncBooked || c.Done != nil || len(c.Output.Effects)+len(c.Output.Cancelled) > 0 {
			return e.Store.Arm()
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	e.State = c.State
	return jobs, nil
}

func (e *Enrolment) writeState(c Commit, timersMoved bool) (syncBooked bool, err error) {
	summary := string(encode.JSON(c.State.Summary()))
	if e.syncDue == 0 && (timersMoved || summary != e.summary || len(c.Output.Evidence)+len(c.Output.Tickets)+len(c.Output.Facts) > 0) {
		e.syncDue, syncBooked = c.SyncAt, true
	}
	e.summary = summary
	state := string(encode.JSON(c.State))
	e.Store.states.Delete(e.encoded)
	e.Store.states.Put(state, c.State, len(state))
	e.encoded = state
	if e.State.Enrolled() {
		return syncBooked, e.Store.exec(`UPDATE enrolments SET seq = ?, summary = ?, sync_due = nullif(?, 0), state = ? WHERE number = ?`,
			c.State.Seq, summary, int64(e.syncDue), state, e.number)
	}
	rows, err := e.Store.db.Query(`
		INSERT INTO enrolments (course, learner, incarnation, seq, summary, sync_due, state) VALUES (?, ?, ?, ?, ?, ?, ?)
		RETURNING number`, e.Course, c.State.LearnerID, c.State.Incarnation, c.State.Seq, summary, int64(e.syncDue), state)
	if err == nil {
		e.number = rows[0].Int(0)
	}
	return syncBooked, err
}

func (e *Enrolment) writeHistory(c Commit) error {
	var eventID any
	if c.Input.Event != nil {
		eventID = c.Input.Event.ID
	}
	out := c.Output
	err := e.Store.exec(`
		INSERT INTO journal (key, enrolment, rules, at, event_id, digest, tickets, messages, evidence, facts, reviews, decisions, reply, input)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		e.key(c.State.Seq), e.number, domain.RulesVersion, int64(c.State.At), eventID, c.Digest,
		listOrNull(out.Tickets), listOrNull(out.Messages), listOrNull(out.Evidence),
		listOrNull(out.Facts), listOrNull(out.Reviews), listOrNull(out.Decisions),
		c.Reply, string(encode.JSON(c.Input)))
	if err != nil {
		return err
	}
	for _, evaluation := range out.Evaluations {
		err := e.Store.exec(`INSERT INTO evaluations VALUES (?1, ?2) ON CONFLICT DO UPDATE SET body = ?2`,
			e.key(record.SeqOf(evaluation.ID)), string(encode.JSON(evaluation)))
		if err != nil {
			return err
		}
	}
	return e.Store.writeFiles(c.Files)
}

func listOrNull[T any](list []T) any {
	if len(list) == 0 {
		return nil
	}
	return string(encode.JSON(list))
}
