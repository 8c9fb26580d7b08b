package d1

import (
	"context"
	"database/sql"
	"encoding/json"

	"stepwell/domain/calendar"
	"stepwell/domain/calibration"
)

// CalibrationClaim is the right to do one slice of a course's calibration.
// A later claim on the course makes its writes void, so two runs at once cannot mix their work.
type CalibrationClaim struct {
	Course string
	// Pieces is how many the course has, and DueAt is how many its next job waits for.
	Pieces, DueAt int
	// Baseline is the digest of the weights that the last job tried to correct.
	Baseline string

	db     DB
	number int64
}

// claimHolds is the condition on each write, whose first two parameters are the course and the claim's number.
const claimHolds = `EXISTS (SELECT 1 FROM calibration_progress WHERE course = ?1 AND claim = ?2)`

// Claim takes the course that has waited longest, of those with enough new evidence or a new version.
// It returns nil if there is none, and has then written nothing.
func (c Calibrations) Claim(ctx context.Context, now calendar.Time) (*CalibrationClaim, error) {
	var claim *CalibrationClaim
	// A course has no version until the end of a school's restore, and is left alone until then.
	err := c.db.query(ctx, `
		UPDATE calibration_progress SET claim = claim + 1, claimed_at = ?1 WHERE course = (
			SELECT course FROM calibration_progress p JOIN intake USING (course)
			WHERE pieces >= ?2 AND (SELECT max(version) FROM courses WHERE id = p.course) > iif(pieces >= due_at, 0, p.version)
			ORDER BY claimed_at, claim LIMIT 1)
		RETURNING course, (SELECT pieces FROM intake WHERE intake.course = calibration_progress.course) AS pieces, due_at, baseline, claim`,
		[]any{int64(now), calibration.NextAt(0)}, func(rows *sql.Rows) error {
			claim = &CalibrationClaim{db: c.db}
			return rows.Scan(&claim.Course, &claim.Pieces, &claim.DueAt, &claim.Baseline, &claim.number)
		})
	return claim, err
}

// Job returns the job as the last slice left it, or nil if none is under way.
func (c *CalibrationClaim) Job(ctx context.Context) (*calibration.Job, error) {
	var job *calibration.Job
	err := c.db.query(ctx, `SELECT job FROM calibration_jobs WHERE course = ?`, []any{c.Course}, func(rows *sql.Rows) error {
		var stored []byte
		if err := rows.Scan(&stored); err != nil {
			return err
		}
		return json.Unmarshal(stored, &job)
	})
	return job, err
}

// Page returns the answers of the learners after the one with this number, and whether others may follow.
// It never reads more than a page of pieces, so it cuts short a ledger that fills one by itself.
func (c *CalibrationClaim) Page(ctx context.Context, after int64) (page []calibration.Learner, more bool, err error) {
	wanted := LedgerQuery{Course: c.Course, After: LedgerPlace{Learner: after + 1}, Pieces: calibration.PagePieces}
	ledgers, next, err := c.db.Ledgers(ctx, wanted)
	if err != nil {
		return nil, false, err
	}
	for _, l := range ledgers {
		page = append(page, calibration.Learner{Number: l.Number, Answers: l.Answers})
	}
	more = next != nil
	if more && len(page) > 1 {
		page = page[:len(page)-1] // The last may be cut, so the next page begins with it.
	}
	return page, more, nil
}

// Save keeps a job for its next slice.
func (c *CalibrationClaim) Save(ctx context.Context, job *calibration.Job) error {
	return c.db.write(ctx, c.statement(`INSERT OR REPLACE INTO calibration_jobs SELECT ?1, ?3 WHERE `+claimHolds, jsonText(job)))
}

// CalibrationEnd says how a course's calibration is left until its next job.
type CalibrationEnd struct {
	Version  int
	Baseline string
	DueAt    int
	// Result is taken up at the time At, unless it is nil.
	Result *calibration.Calibration
	At     calendar.Time
}

// End drops the job and takes up its result, in one transaction.
func (c *CalibrationClaim) End(ctx context.Context, end CalibrationEnd) error {
	batch := []Statement{c.statement(`DELETE FROM calibration_jobs WHERE course = ?1 AND ` + claimHolds)}
	if r := end.Result; r != nil {
		batch = append(batch, c.statement(`
			INSERT INTO calibrations
			SELECT ?1, (SELECT coalesce(max(number), 0) + 1 FROM calibrations WHERE course = ?1), ?3, ?4, ?5, ?6 WHERE `+claimHolds,
			int64(end.At), r.Baseline, jsonText(r.Figures), jsonText(r.Correction)))
	}
	// This gives the claim up, which makes the batch safe to repeat.
	batch = append(batch, c.statement(`
		UPDATE calibration_progress SET version = ?3, baseline = ?4, due_at = ?5, claim = claim + 1 WHERE course = ?1 AND claim = ?2`,
		end.Version, end.Baseline, end.DueAt))
	return c.db.write(ctx, batch...)
}

func (c *CalibrationClaim) statement(text string, args ...any) Statement {
	return Statement{text, append([]any{c.Course, c.number}, args...)}
}
