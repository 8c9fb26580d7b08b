package d1

import (
	"cmp"
	"context"
	"slices"

	"github.com/tidwall/gjson"

	"stepwell/domain/cohort"
)

// People finds learners and staff.
type People struct{ db DB }

// People returns the people of all courses.
func (db DB) People() People { return People{db} }

// Directory returns a course's learners in some groups, or in all for none. It reads at most 64 rows.
func (p People) Directory(ctx context.Context, course string, groups []string) (cohort.Directory, error) {
	var shards []string
	if err := p.db.query(ctx, `SELECT entries FROM directory WHERE course = ?`, []any{course}, each(&shards)); err != nil {
		return nil, err
	}
	var directory cohort.Directory
	for _, shard := range shards {
		for number, cells := range gjson.Parse(shard).ForEach {
			entry := readEntry(cells.Array())
			entry.Number = number.Int()
			if len(groups) == 0 || slices.Contains(groups, entry.Group) {
				directory = append(directory, entry)
			}
		}
	}
	slices.SortFunc(directory, func(a, b cohort.Entry) int { return cmp.Compare(a.Number, b.Number) })
	return directory, nil
}

// readEntry takes the cells in the order in which the column learners.entry has them.
func readEntry(cells []gjson.Result) cohort.Entry {
	entry := cohort.Entry{
		ID:          cells[0].Str,
		Name:        cells[1].Str,
		Email:       cells[2].Str,
		Group:       cells[3].Str,
		Status:      cells[4].Str,
		Unit:        cells[6].Str,
		Task:        cells[7].Str,
		Finished:    cells[8].Bool(),
		Overdue:     cells[9].Bool(),
		Idle:        cells[10].Bool(),
		MailRefused: cells[11].Bool(),
	}
	if start := cells[5].Str; start != "" {
		_ = entry.StartsAt.UnmarshalText([]byte(start)) // We wrote it ourselves.
	}
	return entry
}
