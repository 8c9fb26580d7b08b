// Package ratelimit counts requests in the isolate's memory. Losing a count only forgives a burst.
package ratelimit

import (
	"math"

	"golang.org/x/time/rate"

	"stepwell/domain/cache"
	"stepwell/domain/calendar"
	"stepwell/domain/fault"
)

const (
	// bytesMax holds the buckets of the last two thousand callers or so. One who floods is always among them.
	bytesMax = 512 << 10
	// bucketBytes is about what a bucket and its place in the cache take.
	bucketBytes = 200
)

// Limiter gives each key a bucket that holds a minute's requests and refills steadily.
type Limiter struct {
	perMinute int
	buckets   *cache.Cache[string, *rate.Limiter]
}

// New returns a limiter whose buckets are all full.
func New(perMinute int) *Limiter {
	return &Limiter{perMinute: perMinute, buckets: cache.New[string, *rate.Limiter](bytesMax)}
}

// Take uses up one request, or refuses it and says when to come back.
func (l *Limiter) Take(key string, now calendar.Time) error {
	perSecond := float64(l.perMinute) / 60
	bucket, held := l.buckets.Get(key)
	if !held {
		bucket = rate.NewLimiter(rate.Limit(perSecond), l.perMinute)
		l.buckets.Put(key, bucket, len(key)+bucketBytes)
	}
	if bucket.AllowN(now.Std(), 1) {
		return nil
	}
	missing := 1 - bucket.TokensAt(now.Std())
	refusal := fault.New(fault.TooFast, "rate_limited", "the limit is %d requests a minute", l.perMinute)
	refusal.RetryAfter = int(math.Ceil(missing / perSecond))
	return refusal
}
