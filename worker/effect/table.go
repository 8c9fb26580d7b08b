package effect

import (
	"context"
	"errors"

	"stepwell/domain/calendar"
	"stepwell/domain/record"
)

// Family says how the effects with one sort of payload are run.
type Family struct {
	// Includes reports whether an effect has this family's payload.
	Includes func(record.Effect) bool
	// Run makes one try. It returns a *PassingError to be tried again.
	Run func(context.Context, Try) (Outcome, error)
	// Longest is how long one try may take.
	Longest calendar.Duration
}

// Table has one entry for each family of effects.
type Table []Family

// errUnknown is the error of an effect that a later release wrote, or that is damaged.
var errUnknown = errors.New("this release does not know the effect")

// Run makes one try at an effect. An effect of no known family is an error.
func (t Table) Run(ctx context.Context, try Try) (Outcome, error) {
	family, known := t.familyOf(try.Effect)
	if !known {
		return Outcome{}, errUnknown
	}
	return family.Run(ctx, try)
}

// Longest returns how long one try at an effect may take. An unknown effect takes no time, since it fails at once.
func (t Table) Longest(e record.Effect) calendar.Duration {
	family, _ := t.familyOf(e)
	return family.Longest
}

func (t Table) familyOf(e record.Effect) (family Family, known bool) {
	for _, family := range t {
		if family.Includes(e) {
			return family, true
		}
	}
	return Family{}, false
}
