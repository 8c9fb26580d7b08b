// Package lease adds up what the work that is under way holds of an isolate, such as turns or bytes.
package lease

import (
	"slices"

	"stepwell/domain/calendar"
)

// Pool holds the leases on one thing. The zero value is ready for use.
type Pool struct {
	granted []*lease
}

type lease struct {
	amount int
	until  calendar.Time
}

// Take holds an amount until it is given back. It lapses at a time, since a request that is cancelled never gives it back.
func (p *Pool) Take(amount int, until calendar.Time) (giveBack func()) {
	own := &lease{amount: amount, until: until}
	p.granted = append(p.granted, own)
	return func() { own.until = 0 }
}

// Held returns the sum of the amounts that are held now.
func (p *Pool) Held(now calendar.Time) int {
	p.granted = slices.DeleteFunc(p.granted, func(each *lease) bool { return each.until <= now })
	sum := 0
	for _, each := range p.granted {
		sum += each.amount
	}
	return sum
}
