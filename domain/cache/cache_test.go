package cache_test

import (
	"flag"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"stepwell/domain/cache"
)

// The model is a list in order of use, which is cut from its old end until it fits.
func TestACacheHoldsWhatWasUsedLastAndFits(t *testing.T) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	type item struct{ key, value, bytes int }
	const bytesMax = 20
	rapid.Check(t, func(t *rapid.T) {
		held := cache.New[int, int](bytesMax)
		var model []item
		takeOut := func(key int) (item, bool) {
			i := slices.IndexFunc(model, func(it item) bool { return it.key == key })
			if i < 0 {
				return item{}, false
			}
			found := model[i]
			model = slices.Delete(model, i, i+1)
			return found, true
		}
		total := func() (bytes int) {
			for _, it := range model {
				bytes += it.bytes
			}
			return bytes
		}
		keys := rapid.IntRange(0, 6)
		t.Repeat(map[string]func(*rapid.T){
			"put": func(t *rapid.T) {
				added := item{keys.Draw(t, "key"), rapid.Int().Draw(t, "value"), rapid.IntRange(0, bytesMax+1).Draw(t, "bytes")}
				held.Put(added.key, added.value, added.bytes)
				takeOut(added.key)
				model = append(model, added)
				for total() > bytesMax && len(model) > 1 {
					model = model[1:]
				}
			},
			"delete": func(t *rapid.T) {
				key := keys.Draw(t, "key")
				held.Delete(key)
				takeOut(key)
			},
			"get": func(t *rapid.T) {
				key := keys.Draw(t, "key")
				want, wanted := takeOut(key)
				if wanted {
					model = append(model, want)
				}
				if value, found := held.Get(key); found != wanted || value != want.value {
					t.Fatalf("key %d gives %d, %t; want %d, %t", key, value, found, want.value, wanted)
				}
			},
		})
	})
}
