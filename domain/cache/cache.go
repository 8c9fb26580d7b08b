// Package cache keeps the values that were used most recently, up to a bound in bytes.
package cache

import (
	"math"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

// Cache drops the least recently used values once their sizes add up to more than its bound.
//
// It is locked for the simulator's goroutines. It never waits while it holds the lock, so the Worker never finds that taken.
type Cache[Key comparable, Value any] struct {
	mutex    sync.Mutex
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
	c.mutex.Lock()
	defer c.mutex.Unlock()
	found, held := c.entries.Get(key)
	return found.value, held
}

// Put stores a value that counts as so many bytes. A value that is over the bound by itself is
// kept alone, so that it need not be made again for every request.
func (c *Cache[Key, Value]) Put(key Key, value Value, bytes int) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.entries.Remove(key)
	c.entries.Add(key, entry[Value]{value, bytes})
	c.bytes += bytes
	for c.bytes > c.bytesMax && c.entries.Len() > 1 {
		c.entries.RemoveOldest()
	}
}

// Remember returns the value of a key. If there is none, it keeps the one that build makes, which takes so many bytes.
func (c *Cache[Key, Value]) Remember(key Key, build func() (value Value, bytes int)) Value {
	if value, held := c.Get(key); held {
		return value
	}
	value, bytes := build()
	c.Put(key, value, bytes)
	return value
}

// Delete makes room when a key will not be asked for again.
func (c *Cache[Key, Value]) Delete(key Key) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.entries.Remove(key)
}

// Trim drops values until they count as no more than so many bytes. The bound stays as it is.
func (c *Cache[Key, Value]) Trim(bytes int) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	for c.bytes > max(bytes, 0) {
		c.entries.RemoveOldest()
	}
}
