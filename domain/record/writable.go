package record

import "maps"

// Writable returns a copy of a stored map that can be written to, even if the map was nil.
func Writable[M ~map[string]V, V any](m M) M {
	if m == nil {
		return M{}
	}
	return maps.Clone(m)
}
