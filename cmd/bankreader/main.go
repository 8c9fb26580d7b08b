//go:build js && wasm

// Bankreader is the command line's reader of question banks, built for the browser. The console loads it on demand.
package main

import (
	"stepwell/cmd/internal/bank"
	"stepwell/cmd/internal/browser"
)

func main() { browser.Read("bank", bank.PreviewOf) }
