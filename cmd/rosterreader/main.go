//go:build js && wasm

// Rosterreader is the command line's reader of rosters, built for the browser. The console loads it on demand, so that
// a class list is read by the same code in both places, and the Worker carries none of it.
package main

import (
	"encoding/json"
	"syscall/js"

	"stepwell/cmd/internal/roster"
	"stepwell/domain/encode"
)

// main reads one roster. It takes the content and the request from the global rosterReading, and leaves the preview there.
func main() {
	reading := js.Global().Get("rosterReading")
	content := make([]byte, reading.Get("content").Length())
	js.CopyBytesToGo(content, reading.Get("content"))
	var asked roster.PreviewRequest
	if err := json.Unmarshal([]byte(reading.Get("request").String()), &asked); err != nil {
		panic(err) // Only our own page writes it.
	}
	reading.Set("preview", string(encode.JSON(roster.PreviewOf(content, asked))))
}
