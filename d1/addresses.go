package d1

import (
	"context"
	"database/sql"
	"slices"
	"strings"

	"stepwell/domain/cohort"
	"stepwell/domain/enrolment"
	"stepwell/domain/record"
)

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
