// Package chance stands in for dice. What it gives looks random but depends only on its arguments,
// so that a learner sees the same order on every reading and a journal replays to the same state.
package chance

import (
	"cmp"
	"slices"
)

// Draw returns a number that depends only on its parts.
func Draw(parts ...string) uint64 {
	// These are the constants of the FNV-1a hash.
	const (
		offset = 14695981039346656037
		prime  = 1099511628211
	)
	hash := uint64(offset)
	for _, part := range parts {
		for i := range len(part) {
			hash = (hash ^ uint64(part[i])) * prime
		}
		hash *= prime
	}
	// FNV alone leaves the order of "a" and "b" nearly the same for every seed, so the bits are mixed again.
	hash = (hash ^ hash>>32) * 0x9E3779B97F4A7C15
	return (hash ^ hash>>29) * 0xBF58476D1CE4E5B9
}

// Shuffle puts items in an order that follows from the seed and their names, and owes nothing to the order that they had.
func Shuffle[T any](items []T, seed string, name func(T) string) {
	slices.SortFunc(items, func(a, b T) int {
		return cmp.Compare(Draw(seed, name(a)), Draw(seed, name(b)))
	})
}
