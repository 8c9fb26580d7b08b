// Package cache is the earlier name of stepwell/domain/cache.
package cache

import "stepwell/domain/cache"

// Cache is [cache.Cache].
type Cache[Key comparable, Value any] = cache.Cache[Key, Value]

// New is [cache.New].
func New[Key comparable, Value any](bytesMax int) *Cache[Key, Value] {
	return cache.New[Key, Value](bytesMax)
}
