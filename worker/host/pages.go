//go:build js && wasm

package host

import (
	"context"
	"strings"
)

// readPage is the lti.ReadPage of the Workers runtime. shim/pages.ts is its other side.
func readPage(_ context.Context, path string) (html, policy string, err error) {
	page, err := isolate.await("readPage", path)
	policy, html, _ = strings.Cut(string(page), "\n")
	return html, policy, err
}
