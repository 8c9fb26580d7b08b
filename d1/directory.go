package d1

import (
	"cmp"
	"context"
	"database/sql"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/domain/cohort"
	"stepwell/domain/enrolment"
	"stepwell/domain/record"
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

// AsEnrolled returns how a course spells each of some ids. It differs only for an e-mail address that is enrolled in another case.
func (p People) AsEnrolled(ctx context.Context, course string, ids ...string) (spell func(id string) string, err error) {
	addresses := slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return !strings.Contains(id, "@") })
	var enrolled []string
	for some := range slices.Chunk(addresses, addressesPerQuery) {
		const statement = `SELECT id FROM learners INDEXED BY learners_by_address_id
			WHERE lower(id) IN (SELECT lower(value) FROM json_each(?)) AND course = ? AND instr(id, '@')`
		if err := p.db.query(ctx, statement, []any{jsonList(some), course}, each(&enrolled)); err != nil {
			return nil, err
		}
	}
	spellings := map[string][]string{}
	for _, id := range enrolled {
		spellings[enrolment.IDKey(id)] = append(spellings[enrolment.IDKey(id)], id)
	}
	return func(id string) string {
		known := spellings[enrolment.IDKey(id)]
		if len(known) == 0 || slices.Contains(known, id) {
			return id
		}
		return slices.Min(known)
	}, nil
}

// addressesPerQuery keeps a list of ids within what D1 takes as one parameter.
const addressesPerQuery = 2000

// addresseesMax bounds the enrolments, or the posts, that one address is looked up in.
const addresseesMax = "100"

// LearnersAt returns the learners who have an address, in any case and in any course, the latest first.
func (p People) LearnersAt(ctx context.Context, email string) ([]cohort.Addressee, error) {
	return p.addressees(ctx, `
		SELECT course, id, '`+string(record.Learner)+`' AS role, summary ->> 'name' AS name, coalesce(summary ->> 'locale', '') AS locale
		FROM learners WHERE email = lower(?) AND email != '' ORDER BY number DESC LIMIT `+addresseesMax, email)
}

// StaffAt returns the owners and mentors who have an address, in any case and in any course.
func (p People) StaffAt(ctx context.Context, email string) ([]cohort.Addressee, error) {
	return p.addressees(ctx, `
		SELECT course, id, role, name, locale FROM staff
		WHERE lower(email) = lower(?) AND email != '' ORDER BY course, id LIMIT `+addresseesMax, email)
}

func (p People) addressees(ctx context.Context, statement, email string) ([]cohort.Addressee, error) {
	var found []cohort.Addressee
	err := p.db.query(ctx, statement, []any{email}, func(rows *sql.Rows) error {
		var a cohort.Addressee
		err := rows.Scan(&a.Course, &a.ID, &a.Role, &a.Name, &a.Locale)
		found = append(found, a)
		return err
	})
	return found, err
}
