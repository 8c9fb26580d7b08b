package course

// Derived returns something that is worked out from a course version alone, such as an index of its
// lessons. It is built when it is first asked for, and kept for as long as the version is. As with
// a context's values, the key should be of a type that is the caller's own.
func Derived[T any](c *Course, key any, build func() T) T {
	kept, found := c.derived.Load(key)
	if !found {
		kept, _ = c.derived.LoadOrStore(key, build())
	}
	return kept.(T)
}
