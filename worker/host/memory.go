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
	// quietBytes of garbage may gather while little is in use. With less, the collector would run every few events.
	quietBytes = 12 << 20
	// heapBytesMax is passed only by what is in use, and by headroomBytes of garbage. The memory above it so
	// stays in one piece for the next course. Otherwise each would make the instance larger.
	heapBytesMax  = 44 << 20
	headroomBytes = 6 << 20
	// largeBytes is a size that only a course and a backup may have.
	largeBytes = 4 << 20
)

// paceCollector says how much garbage may gather before the next collection, and is called again after that one.
// It sets no memory limit, since Go would count against one the memory that Wasm cannot give back, and collect without a pause.
func paceCollector(struct{}) {
	sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(sample)
	live := int(sample[0].Value.Uint64())
	garbage := max(headroomBytes, min(quietBytes, heapBytesMax-live))

	// Go treats a smaller heap as one of this size.
	const heapBytesMin = 4 << 20
	debug.SetGCPercent(100 * garbage / max(live, heapBytesMin))
	// Nothing refers to this pointer, so the next collection finds it dead.
	runtime.AddCleanup(new(*byte), paceCollector, struct{}{})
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
	var room [24 << 10]byte
	touch(room[:])
}

// touch keeps the compiler from removing the unused array.
//
//go:noinline
func touch([]byte) {}
