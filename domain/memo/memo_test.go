package memo_test

import (
	"slices"
	"testing"

	"stepwell/domain/memo"
)

func TestValuesAreKeptUntilTheMemoIsFull(t *testing.T) {
	squares := memo.Memo[int, int]{BytesMax: 20}
	var built []int
	for _, n := range []int{2, 3, 2, 3, 4, 4, 2} {
		got := squares.Get(n, func() (int, int) {
			built = append(built, n)
			return n * n, 10
		})
		if got != n*n {
			t.Errorf("the square of %d is %d", n, got)
		}
	}
	if want := []int{2, 3, 4, 2}; !slices.Equal(built, want) {
		t.Errorf("built %v, want %v", built, want)
	}
}
