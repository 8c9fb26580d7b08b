// Package cache keeps the values that were used most recently, up to a bound in bytes.
//
// It has no lock, because Go in Wasm switches goroutines only where one waits.
package cache

import (
	"math"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

// Cache drops the least recently used values once their sizes add up to more than its bound.
type Cache[Key comparable, Value any] struct {
	entries  *simplelru.LRU[Key, entry[Value]]
	bytes    int
	bytesMax int
}

type entry[Value any] struct {
	value Value
	bytes int
}

// New returns an empty cache.
func New[Key comparable, Value any](bytesMax int) *Cache[Key, Value] {
	c := &Cache[Key, Value]{bytesMax: bytesMax}
	release := func(_ Key, dropped entry[Value]) { c.bytes -= dropped.bytes }
	c.entries, _ = simplelru.NewLRU(math.MaxInt, release) // It refuses only a size below 1.
	return c
}

// Get returns the value that was put under a key, if it is still held.
func (c *Cache[Key, Value]) Get(key Key) (value Value, held bool) {
	found, held := c.entries.Get(key)
	return found.value, held
}

// Put stores a value that counts as so many bytes. A value that is over the bound by itself is
// kept alone, so that it need not be made again for every request.
func (c *Cache[Key, Value]) Put(key Key, value Value, bytes int) {
	c.entries.Remove(key)
	c.entries.Add(key, entry[Value]{value, bytes})
	c.bytes += bytes
	for c.bytes > c.bytesMax && c.entries.Len() > 1 {
		c.entries.RemoveOldest()
	}
}

// Delete makes room when a key will not be asked for again.
func (c *Cache[Key, Value]) Delete(key Key) {
	c.entries.Remove(key)
}
