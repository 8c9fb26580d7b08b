//go:build js && wasm

package host

import (
	"context"
	"log/slog"
	"strings"
	"syscall/js"

	"stepwell/worker/app"
)

// shim is the object on which Go and the shim leave each other the functions that enter Go.
// These go through syscall/js, since only it can resume Go's scheduler safely.
var shim = js.Global().Get("context").Get("binding")

// Serve hands the Worker's entry points to the shim, and never returns.
func Serve(worker *app.App) {
	paceCollector(struct{}{})
	shim.Set("signal", js.FuncOf(func(_ js.Value, args []js.Value) any {
		ticket := int32(args[0].Int())
		size := int32(args[1].Int())
		return signal(ticket, size)
	}))
	shim.Set("enter", js.FuncOf(func(_ js.Value, args []js.Value) any {
		c := call(args[0].Int())
		size := int32(args[1].Int())
		message, _ := takeResult(size) // A message is never an error.
		go c.serve(worker, string(message))
		return nil
	}))
	select {}
}

// serve runs a call to its end, and settles the promise that the shim holds for it.
func (c call) serve(worker *app.App, message string) {
	reserveStack()
	err := guard(func() error {
		results, err := c.dispatch(worker, message)
		if err != nil {
			return err
		}
		_, err = c.ask("resolve", results...)
		return err
	})
	if err != nil {
		_, _ = c.ask("reject", err.Error()) // There is nobody left to tell if this fails.
	}
}

// dispatch runs the entry point that the message's first line names.
func (c call) dispatch(worker *app.App, message string) (results []any, err error) {
	entry, input, _ := strings.Cut(message, "\n")
	switch entry {
	case "http":
		return c.serveHTTP(worker.Handler, input), nil
	case "cron":
		if err := worker.Sweep(context.Background()); err != nil {
			slog.Error("sweep failed", "error", err)
		}
		return nil, nil
	default:
		return c.serveObject(worker, app.Entry(entry), input)
	}
}

// serveObject runs a call in a learner's object. The message's first line names the object.
func (c call) serveObject(worker *app.App, entry app.Entry, message string) ([]any, error) {
	name, input, _ := strings.Cut(message, "\n")
	object := app.Object{Name: name, Storage: storage{c}, Spawn: c.spawn}
	reply, err := worker.Run(context.Background(), object, entry, input)
	return []any{reply}, err
}

func (c call) spawn(job string) {
	_, _ = c.ask("spawn", job) // The alarm starts a job that is lost here, once its lease runs out.
}
