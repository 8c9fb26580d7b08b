// Package recent remembers what was worked out from a text, for the texts that were met lately.
//
// It has no lock: Go in Wasm switches goroutines only where one waits.
package recent

// Cache holds two generations. When the young one is full the old one is dropped, which costs less than keeping an order of use.
// A nil Cache holds nothing.
type Cache[Value any] struct {
	young, old      map[string]Value
	bytes, bytesMax int // of the young generation's keys
}

// New returns a cache whose keys take about so many bytes at most.
func New[Value any](bytesMax int) *Cache[Value] {
	return &Cache[Value]{young: map[string]Value{}, bytesMax: bytesMax / 2}
}

// Get returns the value that was put under a key, if it is still held.
func (c *Cache[Value]) Get(key string) (value Value, held bool) {
	if c == nil {
		return value, false
	}
	if value, held = c.young[key]; !held {
		value, held = c.old[key]
	}
	return value, held
}

// Put may forget other keys.
func (c *Cache[Value]) Put(key string, value Value) {
	if c == nil || len(key) > c.bytesMax {
		return
	}
	if c.bytes += len(key); c.bytes > c.bytesMax {
		c.old, c.young, c.bytes = c.young, map[string]Value{}, len(key)
	}
	c.young[key] = value
}

// Delete makes room, when a key will not be asked for again.
func (c *Cache[Value]) Delete(key string) {
	if c == nil {
		return
	}
	if _, held := c.young[key]; held {
		c.bytes -= len(key)
	}
	delete(c.young, key)
	delete(c.old, key)
}
