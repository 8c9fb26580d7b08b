//go:build js && wasm

// Command worker is Stepwell's Wasm program. One instance serves every request and every learner's
// object in an isolate.
package main

import (
	"log/slog"
	"runtime/debug"

	"stepwell/worker/app"
	"stepwell/worker/host"
)

// heapBytesSoftMax makes the collector work harder before the instance reaches the size at which
// the shim replaces it. Wasm memory never shrinks.
const heapBytesSoftMax = 32 << 20

// gcPercent is high because little stays live, and at the default the collector runs every few events.
const gcPercent = 300

func main() {
	debug.SetGCPercent(gcPercent)
	debug.SetMemoryLimit(heapBytesSoftMax)
	worker := app.New(host.Platform())
	slog.SetDefault(slog.New(slog.NewJSONHandler(host.Console{}, &slog.HandlerOptions{Level: worker.LogLevel})))
	host.Serve(worker)
}
