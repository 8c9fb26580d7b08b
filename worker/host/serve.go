//go:build js && wasm

package host

import (
	"context"
	"log/slog"
	"runtime/debug"
	"strings"
	"syscall/js"

	"stepwell/worker/app"
)

// shim is where the two sides leave the functions that call into Go, which only syscall/js can make safe.
var shim = js.Global().Get("context").Get("binding")

// Serve hands the Worker's entry points to the shim, and never returns.
func Serve(worker *app.App) {
	debug.SetGCPercent(gcPercent)
	shim.Set("signal", js.FuncOf(func(_ js.Value, args []js.Value) any { return signal(int32(args[0].Int()), int32(args[1].Int())) }))
	shim.Set("enter", js.FuncOf(func(_ js.Value, args []js.Value) any {
		c := call(args[0].Int())
		message, _ := takeResult(int32(args[1].Int())) // it is never an error
		go func() {
			reserveStack()
			fitMemoryLimit()
			if err := guard(func() error { return c.serve(worker, string(message)) }); err != nil {
				_, _ = c.ask("reject", err.Error())
			}
		}()
		return nil
	}))
	select {}
}

// serve runs a call to its end. The message's first line names the entry.
func (c call) serve(worker *app.App, message string) (err error) {
	var results []any
	switch entry, input, _ := strings.Cut(message, "\n"); entry {
	case "http":
		results = c.serveHTTP(worker.Handler, input)
	case "cron":
		if err := worker.Sweep(context.Background()); err != nil {
			slog.Error("sweep failed", "error", err)
		}
	default:
		name, input, _ := strings.Cut(input, "\n")
		object := app.Object{Name: name, Storage: storage{c}, Spawn: func(job string) { _, _ = c.ask("spawn", job) }}
		var reply string
		reply, err = worker.Run(context.Background(), object, app.Entry(entry), input)
		results = []any{reply}
	}
	if err == nil {
		_, err = c.ask("resolve", results...)
	}
	return err
}
