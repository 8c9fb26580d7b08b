package api

import (
	_ "embed"
	"net/http"

	"stepwell/domain/document"
	"stepwell/worker/wire"
)

//go:embed openapi.yaml
var openAPI string

// describeAPI converts the file on each request, which is rare, so that it costs no start-up time and no memory.
func describeAPI(e *Edge, _ request) (wire.Reply, error) {
	if e.Misconfigured != nil {
		return wire.Reply{}, e.Misconfigured
	}
	doc, err := document.Parse([]byte(openAPI))
	return wire.Reply{Status: http.StatusOK, Body: doc.Root().Raw}, err
}
