//go:build js && wasm

// Rosterreader is the command line's reader of rosters, built for the browser. The console loads it on demand.
package main

import (
	"stepwell/cmd/internal/browser"
	"stepwell/cmd/internal/roster"
)

func main() { browser.Read("roster", roster.PreviewOf) }
