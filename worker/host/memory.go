//go:build js && wasm

package host

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// Wasm memory never shrinks, so garbage must be collected before it makes the instance larger. Left to run beside the work,
// Go's collector has no thread of its own, and falls far behind in work that never waits, such as reading a course.
// The shim therefore starts Go with gcstoptheworld=2, which finishes each collection before the work goes on.

const (
	// gcPercent is high because little stays live, and at the default the collector runs every few events.
	gcPercent = 300
	// softBytesMin makes the collector work harder before the instance reaches the size at which the shim replaces it.
	softBytesMin = 32 << 20
	// headroomBytes always lies between what is in use and the limit. With none, as when hundreds of
	// calls wait on D1 at once, the collector would run on every call and hold them all up.
	headroomBytes = 4 << 20
	// softBytesMax is passed only by what is in use. Garbage is kept out of the memory above it, which so stays in
	// one piece for the next course. Otherwise each would make the instance larger.
	softBytesMax = 52 << 20
	// largeBytes is a size that only a course and a backup may have.
	largeBytes = 4 << 20
)

// samples are in the order in which wantedLimit reads them.
var samples = []metrics.Sample{
	{Name: "/memory/classes/total:bytes"},
	{Name: "/memory/classes/heap/free:bytes"},
	{Name: "/memory/classes/heap/objects:bytes"},
	{Name: "/gc/heap/live:bytes"},
	{Name: "/memory/classes/heap/released:bytes"},
}

// tuneCollector sets the collector's limit, and moves it along with what is in use after every collection.
func tuneCollector() {
	debug.SetGCPercent(gcPercent)
	fitLimit(0)
}

// fitLimit takes the limit that the collector has.
func fitLimit(limit int64) {
	wanted := wantedLimit()
	if wanted != limit {
		debug.SetMemoryLimit(wanted)
	}
	// Nothing refers to this pointer, so the next collection finds it dead.
	runtime.AddCleanup(new(*byte), fitLimit, wanted)
}

func wantedLimit() int64 {
	metrics.Read(samples)
	total := int64(samples[0].Value.Uint64())
	free := int64(samples[1].Value.Uint64() + samples[4].Value.Uint64())
	objects := int64(samples[2].Value.Uint64())
	live := int64(samples[3].Value.Uint64())

	// The collector counts stacks and the gaps between objects as in use, so only free memory and garbage come off.
	garbage := objects - live
	inUse := total - free - garbage
	// Wasm cannot give memory back, so what the instance has may as well be used.
	wanted := max(softBytesMin, total, inUse+inUse/2)
	limit := max(min(wanted, softBytesMax), inUse+max(headroomBytes, inUse/8))
	// It moves in steps, so that it seldom has to be set.
	const stepBytes = 1 << 20
	return limit - limit%stepBytes
}

// makeRoom is called before up to so many bytes arrive in one piece. A large piece can then take
// the place of garbage, and need not make the instance larger.
func makeRoom(bytes int) {
	if bytes >= largeBytes {
		runtime.GC()
	}
}

// reserveStack grows a new goroutine's stack in one step, while it is empty. Doubling it again and again, deep in a request, costs
// far more in Wasm than on a real machine.
//
//go:noinline
func reserveStack() {
	var room [12 << 10]byte
	touch(room[:])
}

// touch keeps the compiler from removing the unused array.
//
//go:noinline
func touch([]byte) {}
