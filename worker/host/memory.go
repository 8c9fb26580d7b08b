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
	// headroomBytes always lies between what is in use and the limit. With none, as when thousands of
	// alarms wait on D1 at once, the collector would run on every call and hold them all up.
	headroomBytes = 16 << 20
)

var inUse = []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/heap/stacks:bytes"}}

var softLimit int64

// fitMemoryLimit is called as each call enters Go.
func fitMemoryLimit() {
	const stepBytes = 4 << 20
	metrics.Read(inUse)
	used := int64(inUse[0].Value.Uint64() + inUse[1].Value.Uint64())
	if limit := max(softBytesMin, used/stepBytes*stepBytes+headroomBytes); limit != softLimit {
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
