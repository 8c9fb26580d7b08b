package d1

import (
	"context"

	"stepwell/domain/cohort"
)

// Mentions knows whose records may name whom, so that erasing a learner can take their id out of them.
type Mentions struct{ db DB }

// Mentions returns the mentions of all courses.
func (db DB) Mentions() Mentions { return Mentions{db} }

// Add notes that a member's records name some other learners of their course, who need not be on its roster.
func (m Mentions) Add(ctx context.Context, by cohort.Member, named []string) error {
	return m.db.exec(ctx, `INSERT OR IGNORE INTO mentions SELECT value, ?1, member.number FROM `+member+`, json_each(?4)`,
		memberArgs(by, jsonText(named))...)
}

// Seats returns up to limit of the seats whose records may name a learner, in one course or in all for "".
func (m Mentions) Seats(ctx context.Context, named, course string, limit int) ([]cohort.Seat, error) {
	return m.db.Roster().seats(ctx, `WHERE number IN (SELECT learner FROM mentions WHERE named = ?1 AND ?2 IN ('', mentions.course))
		LIMIT CAST(?3 AS INTEGER)`, named, course, limit)
}

// Remove notes that a seat's records do not name a learner any more.
func (m Mentions) Remove(ctx context.Context, named string, by cohort.Seat) error {
	return m.db.exec(ctx, `DELETE FROM mentions WHERE named = ? AND course = ? AND learner = CAST(? AS INTEGER)`,
		named, by.Course, by.Number)
}
