package cache_test

import (
	"strconv"
	"strings"
	"testing"

	"stepwell/domain/cache"
)

func TestAMemoReadsAShortTextOnceAndKeepsOnlySoMany(t *testing.T) {
	reads := map[string]int{}
	shout := cache.Memo(func(text string) string {
		reads[text]++
		return strings.ToUpper(text)
	})
	long := strings.Repeat("a", 2000)
	for _, text := range []string{"half", long, "half", long} {
		if got := shout(text); got != strings.ToUpper(text) {
			t.Fatalf("%q gave %q", text, got)
		}
	}
	if reads["half"] != 1 || reads[long] != 2 {
		t.Errorf("the short text was read %d times, and the long one %d times", reads["half"], reads[long])
	}

	for n := range 10_000 {
		shout(strconv.Itoa(n))
	}
	if shout("half"); reads["half"] != 2 {
		t.Error("a text was still held after 10,000 others")
	}
}
