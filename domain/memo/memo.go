// Package memo remembers results that can always be worked out again, within a bound on their memory.
package memo

import "sync"

// Memo forgets everything once it is full, which costs less than tracking what was used last.
// It is safe for use by several goroutines.
type Memo[Key comparable, Value any] struct {
	BytesMax int

	mutex  sync.Mutex
	values map[Key]Value
	bytes  int
}

// Get returns the value of a key. If there is none, it keeps the one that build makes, which takes so many bytes.
func (m *Memo[Key, Value]) Get(key Key, build func() (value Value, bytes int)) Value {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if value, known := m.values[key]; known {
		return value
	}
	value, bytes := build()
	if m.values == nil || m.bytes+bytes > m.BytesMax {
		m.values = map[Key]Value{}
		m.bytes = 0
	}
	m.values[key] = value
	m.bytes += bytes
	return value
}
