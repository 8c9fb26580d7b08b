//go:build js && wasm

// Command worker is Stepwell's Wasm program. One instance serves every request and every learner's
// object in an isolate.
package main

import (
	"log/slog"

	"stepwell/worker/app"
	"stepwell/worker/host"
)

func main() {
	worker := app.New(host.Platform())
	slog.SetDefault(slog.New(slog.NewJSONHandler(host.Console{}, &slog.HandlerOptions{Level: worker.LogLevel})))
	host.Serve(worker)
}
