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
)

var samples = []metrics.Sample{
	{Name: "/memory/classes/total:bytes"},
	{Name: "/memory/classes/heap/free:bytes"},
	{Name: "/memory/classes/heap/objects:bytes"},
	{Name: "/gc/heap/live:bytes"},
}

var softLimit int64

// fitMemoryLimit is called whenever a call enters Go or resumes. It counts as the collector does, for which stacks and the gaps between objects
// are in use. Nor may the limit be under the total, since nothing can be given back.
func fitMemoryLimit() {
	metrics.Read(samples)
	read := func(i int) int64 { return int64(samples[i].Value.Uint64()) }
	total, free, objects, live := read(0), read(1), read(2), read(3)
	const stepBytes = 1 << 20
	if limit := max(softBytesMin, total, total-free-objects+live+headroomBytes) / stepBytes * stepBytes; limit != softLimit {
		softLimit = limit
		debug.SetMemoryLimit(limit)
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

//go:noinline
func touch([]byte) {}
