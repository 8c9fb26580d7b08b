//go:build js && wasm

package host

import (
	"runtime/debug"
	"runtime/metrics"
)

const (
	// gcPercent is high because little stays live, and at the default the collector runs every few events.
	gcPercent = 300
	// softBytesMin makes the collector work harder before the instance reaches the size at which
	// the shim replaces it. Wasm memory never shrinks.
	softBytesMin = 32 << 20
	// headroomBytes always lies between what is in use and the limit. With none, as when hundreds of
	// calls wait on D1 at once, the collector would run on every call and hold them all up.
	headroomBytes = 4 << 20
	// headroomPerByte is added for each byte that Go is handed, such as a course. The limit cannot move while Go works on
	// that, and what the work keeps would otherwise leave the collector running without a pause.
	headroomPerByte = 4
	// softBytesMax is passed only by what is in use. Garbage is kept out of the memory above it, which so stays in
	// one piece for the next course. Otherwise each would make the instance larger.
	softBytesMax = 52 << 20
)

// samples are in the order in which wantedLimit reads them.
var samples = []metrics.Sample{
	{Name: "/memory/classes/total:bytes"},
	{Name: "/memory/classes/heap/free:bytes"},
	{Name: "/memory/classes/heap/objects:bytes"},
	{Name: "/gc/heap/live:bytes"},
	{Name: "/memory/classes/heap/released:bytes"},
}

// softLimit is the limit that the collector was last given.
var softLimit int64

// fitMemoryLimit moves the collector's limit along with what is in use. It is called whenever a call enters Go or resumes,
// with the size of what it was handed.
func fitMemoryLimit(handedBytes int) {
	limit := wantedLimit(int64(handedBytes))
	if limit != softLimit {
		softLimit = limit
		debug.SetMemoryLimit(limit)
	}
}

func wantedLimit(handedBytes int64) int64 {
	metrics.Read(samples)
	total := int64(samples[0].Value.Uint64())
	free := int64(samples[1].Value.Uint64() + samples[4].Value.Uint64())
	objects := int64(samples[2].Value.Uint64())
	live := int64(samples[3].Value.Uint64())

	// The collector counts stacks and the gaps between objects as in use, so only free memory and garbage come off.
	garbage := objects - live
	inUse := total - free - garbage
	// Wasm cannot give memory back, so what the instance has may as well be used.
	wanted := max(softBytesMin, total, inUse+headroomPerByte*handedBytes)
	limit := max(min(wanted, softBytesMax), inUse+max(headroomBytes, inUse/8))
	// It moves in steps, so that it seldom has to be set.
	const stepBytes = 1 << 20
	return limit - limit%stepBytes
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
