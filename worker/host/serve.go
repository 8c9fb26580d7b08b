//go:build js && wasm

package host

import (
	"bytes"
	"context"
	"errors"
	"log/slog"
	"net/http"
	"runtime/debug"
	"syscall/js"

	"github.com/syumai/workers"
	"github.com/syumai/workers/cloudflare/cron"

	"stepwell/worker/app"
)

// Serve hands the Worker's entry points to the shim, and never returns.
func Serve(worker *app.App) {
	debug.SetGCPercent(gcPercent)
	workers.ServeNonBlock(wholeBodies(worker.Handler))
	cron.ScheduleTaskNonBlock(func(ctx context.Context) error {
		if err := guard(func() error { return worker.Sweep(ctx) }); err != nil {
			slog.Error("sweep failed", "error", err)
		}
		return nil // the library would turn an error into the end of the instance
	})
	js.Global().Get("context").Get("binding").Set("runObject", js.FuncOf(func(_ js.Value, args []js.Value) any {
		fitMemoryLimit()
		handle, entry, input := args[0], app.Entry(args[1].String()), args[2].String()
		object := app.Object{
			Name: handle.Get("name").String(), Storage: storage{handle.Get("storage")},
			Spawn: func(job string) { handle.Call("spawn", job) },
		}
		return promise(func() (string, error) { return worker.Run(context.Background(), object, entry, input) })
	}))
	workers.Ready()
	select {}
}

// wholeBodies moves bodies through syumai/workers as byte arrays. Its streams leak callbacks, and
// end the instance on the second response. The two methods used for this are internal to the
// library, which is why its version is pinned.
func wholeBodies(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		fitMemoryLimit()
		out := &bufferedWriter{ResponseWriter: w}
		err := guard(func() error {
			if raw, ok := r.Body.(interface{ GetRawJSBody() js.Value }); ok {
				r.Body = cappedBody{raw.GetRawJSBody()}
			}
			next.ServeHTTP(out, r)
			return nil
		})
		if err != nil {
			slog.Error("handler failed", "error", err)
			out.body.Reset()
			w.WriteHeader(http.StatusInternalServerError)
		}
		w.(interface{ WriteRawJSBody(js.Value) }).WriteRawJSBody(jsBytes(out.body.Bytes()))
	})
}

type bufferedWriter struct {
	http.ResponseWriter
	body bytes.Buffer
}

func (w *bufferedWriter) Write(p []byte) (int, error) { return w.body.Write(p) }

// cappedBody is read only once the route and the caller are known, so that a stranger cannot make us hold a large one.
type cappedBody struct{ read js.Value }

func (b cappedBody) ReadCapped(bytesMax int) (body []byte, tooLarge bool, err error) {
	value, err := await(func() js.Value { return b.read.Invoke(bytesMax) })
	if err != nil || value.IsNull() {
		return nil, err == nil, err
	}
	return goBytes(value), false, nil
}

func (cappedBody) Read([]byte) (int, error) { return 0, errors.ErrUnsupported }

func (cappedBody) Close() error { return nil }
