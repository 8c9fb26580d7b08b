package cache

import "strings"

const (
	memoBytesMax = 256 << 10
	// memoTextBytesMax leaves out long texts, which would push out many short ones and seldom come twice.
	memoTextBytesMax = 1 << 10
	// A result is counted as this much, with the cache's own entry. That is enough for a text that is cut into words.
	memoBytesPerEntry = 300
	memoBytesPerByte  = 10
)

// Memo remembers what read makes of the short texts that were read last. A class sees the same questions and makes
// the same mistakes, so most texts come again. The result must depend on the text alone, and nobody may change it.
func Memo[Value any](read func(text string) Value) func(text string) Value {
	results := New[string, Value](memoBytesMax)
	return func(text string) Value {
		if len(text) > memoTextBytesMax {
			return read(text)
		}
		if result, held := results.Get(text); held {
			return result
		}
		// The text is copied, since it may be a piece of a far larger one, which it would keep in memory.
		text = strings.Clone(text)
		result := read(text)
		results.Put(text, result, memoBytesPerEntry+memoBytesPerByte*len(text))
		return result
	}
}
