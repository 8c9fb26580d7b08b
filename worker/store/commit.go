package store

import (
	"stepwell/domain"
	"stepwell/domain/calendar"
	"stepwell/domain/record"
)

// Commit is one step, ready to be written.
type Commit struct {
	Input  domain.Input
	State  *domain.State
	Output domain.Output

	// Digest and Reply are set for an event, to answer it when it comes again.
	Digest, Reply string
	// Done is the job that Input ends, if there is one.
	Done *Job
	// Files are stored by name.
	Files map[string]string
	// Draft is set if Input saves one.
	Draft *DraftSave
	// Spent has all that this commit uses, but for the bytes that it stores.
	Spent Spent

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
		jobs, err = e.write(&c)
		return err
	})
	if err != nil {
		return nil, err
	}
	e.State = c.State
	return jobs, nil
}

func (e *Enrolment) write(c *Commit) ([]Job, error) {
	timersMoved, err := e.writeTimers(c.Output.Timers)
	if err != nil {
		return nil, err
	}
	records := encodeRecords(c)
	c.Spent.StoredBytes += records.bytes
	syncBooked, err := e.writeState(c, timersMoved)
	if err != nil {
		return nil, err
	}
	if err := e.writeRecords(c, records); err != nil {
		return nil, err
	}
	if err := e.Store.writeFiles(c.Files); err != nil {
		return nil, err
	}
	if err := e.writeDrafts(c); err != nil {
		return nil, err
	}
	jobs, err := e.writeOutbox(c)
	if err != nil {
		return nil, err
	}
	// Setting the alarm is billed as a write, so it is left alone unless something that it waits for has changed.
	if timersMoved || syncBooked || c.changesOutbox() {
		return jobs, e.Store.Arm()
	}
	return jobs, nil
}

// writeState books a sync along with the state, if D1 has something to learn and none is booked yet.
func (e *Enrolment) writeState(c *Commit, timersMoved bool) (syncBooked bool, err error) {
	summary := jsonText(c.State.Summary())
	hasRecordsToSync := len(c.Output.Evidence) > 0 || len(c.Output.Tickets) > 0 || len(c.Output.Facts) > 0
	syncBooked = e.syncDue == 0 && (timersMoved || summary != e.summary || hasRecordsToSync)
	if syncBooked {
		e.syncDue = c.SyncAt
	}
	e.summary = summary
	e.spentJSON = jsonText(c.Spent)

	e.Store.states.Delete(e.stateJSON)
	e.stateJSON = jsonText(c.State)
	e.Store.states.Put(e.stateJSON, c.State, len(e.stateJSON))

	if !e.State.Enrolled() {
		return syncBooked, e.insertRow(c.State)
	}
	err = e.Store.exec(`UPDATE enrolments SET seq = ?, summary = ?, sync_due = nullif(?, 0), state = ?, spent = ? WHERE number = ?`,
		c.State.Seq, e.summary, int64(e.syncDue), e.stateJSON, e.spentJSON, e.number)
	return syncBooked, err
}

// insertRow writes the row of a new enrolment, which gives it its number.
func (e *Enrolment) insertRow(state *domain.State) error {
	rows, err := e.Store.db.Query(`
		INSERT INTO enrolments (course, learner, incarnation, seq, summary, sync_due, state) VALUES (?, ?, ?, ?, ?, ?, ?)
		RETURNING number`, e.Course, state.LearnerID, state.Incarnation, state.Seq, e.summary, int64(e.syncDue), e.stateJSON)
	if err != nil {
		return err
	}
	e.number = rows[0].Int(0)
	return nil
}

// encodedRecords is what a commit adds to the history, as text.
type encodedRecords struct {
	// journal holds the cells of the journal's row, from tickets on.
	journal     []any
	evaluations []string
	// bytes is how much the history grows, files included.
	bytes int
}

func encodeRecords(c *Commit) encodedRecords {
	out := &c.Output
	r := encodedRecords{journal: []any{
		listOrNull(out.Tickets), listOrNull(out.Messages), listOrNull(out.Evidence),
		listOrNull(out.Facts), listOrNull(out.Reviews), listOrNull(out.Decisions),
		c.Reply, jsonText(c.Input),
	}}
	for _, cell := range r.journal {
		text, _ := cell.(string)
		r.bytes += len(text)
	}
	for _, evaluation := range out.Evaluations {
		body := jsonText(evaluation)
		r.evaluations = append(r.evaluations, body)
		if isNew := record.SeqOf(evaluation.ID) == c.State.Seq; isNew {
			r.bytes += len(body)
		}
	}
	for _, content := range c.Files {
		r.bytes += len(content)
	}
	return r
}

// writeRecords adds the journal's row. It keeps each evaluation as it stands now, under the key of the input that made it.
func (e *Enrolment) writeRecords(c *Commit, r encodedRecords) error {
	var eventID any
	if c.Input.Event != nil {
		eventID = c.Input.Event.ID
	}
	head := []any{e.key(c.State.Seq), e.number, domain.RulesVersion, int64(c.State.At), eventID, c.Digest}
	err := e.Store.exec(`
		INSERT INTO journal (key, enrolment, rules, at, event_id, digest, tickets, messages, evidence, facts, reviews, decisions, reply, input)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`, append(head, r.journal...)...)
	if err != nil {
		return err
	}
	for i, body := range r.evaluations {
		key := e.key(record.SeqOf(c.Output.Evaluations[i].ID))
		if err := e.Store.exec(`INSERT INTO evaluations VALUES (?1, ?2) ON CONFLICT DO UPDATE SET body = ?2`, key, body); err != nil {
			return err
		}
	}
	return nil
}

func listOrNull[T any](list []T) any {
	if len(list) == 0 {
		return nil
	}
	return jsonText(list)
}
