//go:build js && wasm

// Package host is the only Go code that touches JavaScript. With the shim it gives the Worker a
// Durable Object and its alarm, which syumai/workers cannot define.
package host

import (
	"errors"
	"fmt"
	"syscall/js"
)

var (
	// shim holds what Go must leave to JavaScript: timers, streams and throwing. See shim/host.ts.
	shim         = js.Global().Get("context").Get("host")
	promiseClass = js.Global().Get("Promise")
	bytesClass   = js.Global().Get("Uint8Array")
)

// guard turns a panic, which is also how a JavaScript exception arrives, into an error.
func guard(f func() error) (err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("%v", p)
		}
	}()
	return f()
}

// await parks the goroutine until the promise that start returns has settled.
func await(start func() js.Value) (value js.Value, err error) {
	settled := make(chan struct{})
	callback := js.FuncOf(func(_ js.Value, args []js.Value) any {
		if value = args[1]; !args[0].Bool() {
			err = errors.New(value.String())
		}
		close(settled)
		return nil
	})
	defer callback.Release()
	if err := guard(func() error { shim.Call("settle", start(), callback); return nil }); err != nil {
		return js.Undefined(), err
	}
	<-settled
	return value, err
}

// promise runs f on a goroutine of its own, so that it may await.
func promise(f func() (string, error)) js.Value {
	pending := promiseClass.Call("withResolvers")
	go func() {
		var result string
		if err := guard(func() (err error) { result, err = f(); return err }); err != nil {
			pending.Call("reject", js.Global().Get("Error").New(err.Error()))
			return
		}
		pending.Call("resolve", result)
	}()
	return pending.Get("promise")
}

func goBytes(value js.Value) []byte {
	bytes := make([]byte, value.Length())
	js.CopyBytesToGo(bytes, value)
	return bytes
}

func jsBytes(bytes []byte) js.Value {
	value := bytesClass.New(len(bytes))
	js.CopyBytesToJS(value, bytes)
	return value
}
