//go:build js && wasm

// Package browser lets the console run one of the command line's readers, so that a file is read by the same code in both places
// and the Worker carries none of it.
package browser

import (
	"encoding/json"
	"syscall/js"

	"stepwell/domain/encode"
)

// Read reads one file. It takes the content and the request from the global NAMEReading, and leaves the preview there.
func Read[Request, Preview any](name string, previewOf func([]byte, Request) Preview) {
	reading := js.Global().Get(name + "Reading")
	content := make([]byte, reading.Get("content").Length())
	js.CopyBytesToGo(content, reading.Get("content"))
	var asked Request
	if err := json.Unmarshal([]byte(reading.Get("request").String()), &asked); err != nil {
		panic(err) // Only our own page writes it.
	}
	reading.Set("preview", string(encode.JSON(previewOf(content, asked))))
}
