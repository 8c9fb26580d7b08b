package recent

import (
	"flag"
	"testing"

	"pgregory.net/rapid"
)

func TestACacheIsBoundedAndNeverWrong(t *testing.T) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, func(t *rapid.T) {
		const bytesMax = 20
		cache, truth := New[int](bytesMax), map[string]int{}
		for n, key := range rapid.SliceOf(rapid.StringMatching(`[ab]{1,4}`)).Draw(t, "keys") {
			if value, held := cache.Get(key); held && value != truth[key] {
				t.Fatalf("%q holds %d, want %d", key, value, truth[key])
			}
			if rapid.Bool().Draw(t, "delete") {
				cache.Delete(key)
				truth[key] = -1
			} else {
				cache.Put(key, n)
				truth[key] = n
			}
			if _, held := cache.Get(key); held != (truth[key] >= 0) {
				t.Fatalf("%q is held: %t", key, held)
			}
			bytes := 0
			for _, generation := range []map[string]int{cache.young, cache.old} {
				for key := range generation {
					bytes += len(key)
				}
			}
			if bytes > bytesMax {
				t.Fatalf("it holds %d bytes", bytes)
			}
		}
	})
}
