package catalog

import "stepwell/domain/calendar"

const (
	// sharedBytesMax bounds the cached versions and the work on courses together.
	sharedBytesMax = 34 << 20
	// workBytesMax bounds the work that goes on at once. It is what publishing the largest course takes.
	workBytesMax = 24 << 20
	// lightBytesMax is work that never waits for other work.
	lightBytesMax = 2 << 20
	// workLease is how long work counts, since a request that is cancelled never says that it has ended.
	workLease = 30 * calendar.Second
)

// Reserve makes room for work that holds so many bytes, such as reading a course. It waits for other heavy work to end,
// and drops cached versions. The caller must not load a course before it has called release.
func (c *Catalog) Reserve(bytes int) (release func()) {
	bytes = min(bytes, workBytesMax)
	for waited := calendar.Duration(0); waited < waitMax; waited += pollEvery {
		if bytes <= lightBytesMax || c.reservedBytes()+bytes <= workBytesMax {
			break
		}
		c.Sleep(pollEvery)
	}
	release = c.reserved.Take(bytes, c.now().Add(workLease))
	c.versions.Trim(sharedBytesMax - c.reservedBytes())
	return release
}

func (c *Catalog) reservedBytes() int { return c.reserved.Held(c.now()) }

// loadingBytes estimates the memory that it takes to load a version which is stored in so many bytes.
func loadingBytes(storedBytes int) int {
	const loadedBytesMax = 20 << 20
	return min(2*storedBytes, loadedBytesMax)
}
