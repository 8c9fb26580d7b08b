package enrolment

import (
	"cmp"
	"slices"

	"stepwell/domain/event"
	"stepwell/domain/fault"
)

// CheckSamePerson refuses a roster's row whose name or address staff did not give. Listed is what
// rosters last gave, and amended is that with what mentors have set. A row may agree with either.
func CheckSamePerson(row, listed, amended Profile) error {
	const refusal = "this id is enrolled with the %s %q, not %q"
	if !sameText(row.Name, listed.Name) && !sameText(row.Name, amended.Name) {
		return fault.New(fault.Conflict, "another_person", refusal, "name", amended.Name, row.Name)
	}
	known := cmp.Or(amended.Email, listed.Email)
	if row.Email != "" && known != "" && !sameText(row.Email, listed.Email) && !sameText(row.Email, amended.Email) {
		return fault.New(fault.Conflict, "another_person", refusal, "address", known, row.Email)
	}
	return nil
}

// Changes returns the cells of a roster's row that are filled in and differ from what was listed.
// The others are left out, so that they undo nothing that a learner or a mentor has set.
func Changes(row, listed Enrolment) event.ProfileUpdate {
	return event.ProfileUpdate{
		Name:      changedCell(row.Profile.Name, listed.Profile.Name),
		Email:     changedCell(row.Profile.Email, listed.Profile.Email),
		Locale:    changedCell(row.Profile.Locale, listed.Profile.Locale),
		TimeZone:  changedCell(row.Profile.TimeZone, listed.Profile.TimeZone),
		Interests: changedList(row.Profile.Interests, listed.Profile.Interests),
		Goals:     changedList(row.Goals, listed.Goals),
		Group:     changedCell(row.Group, listed.Group),
		StartsAt:  changedCell(row.StartsAt, listed.StartsAt),
	}
}

func changedCell[T comparable](given, listed T) *T {
	var empty T
	if given == empty || given == listed {
		return nil
	}
	return &given
}

// changedList takes a list in another order for the same list.
func changedList(given, listed []string) *[]string {
	if len(given) == 0 || slices.Equal(slices.Sorted(slices.Values(given)), slices.Sorted(slices.Values(listed))) {
		return nil
	}
	return &given
}

// NoteCorrections remembers the cells that a roster has changed, for the next roster to be compared with.
func (e *Enrolment) NoteCorrections(change event.ProfileUpdate) {
	earlier := e.Corrections
	e.Corrections = event.ProfileUpdate{
		Name:      cmp.Or(change.Name, earlier.Name),
		Email:     cmp.Or(change.Email, earlier.Email),
		Locale:    cmp.Or(change.Locale, earlier.Locale),
		TimeZone:  cmp.Or(change.TimeZone, earlier.TimeZone),
		Interests: cmp.Or(change.Interests, earlier.Interests),
		Goals:     cmp.Or(change.Goals, earlier.Goals),
		Group:     cmp.Or(change.Group, earlier.Group),
		StartsAt:  cmp.Or(change.StartsAt, earlier.StartsAt),
	}
}
