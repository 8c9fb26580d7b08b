package app_test

import (
	"testing"

	"stepwell/domain/pattern"
)

func TestEveryPatternOfTheWorkerCompiles(t *testing.T) {
	t.Parallel()
	if len(pattern.Declared) == 0 {
		t.Fatal("there are no patterns")
	}
	for _, compiled := range pattern.Declared {
		compiled() // It panics on a faulty one.
	}
}
