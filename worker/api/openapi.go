package api

import (
	_ "embed"
	"net/http"

	"stepwell/domain/document"
)

//go:embed openapi.yaml
var openAPI string

// describe converts the file on each request, which is rare, so that it costs no start-up time and no memory.
func (e *Edge) describe(request) (Reply, error) {
	if e.Misconfigured != nil {
		return Reply{}, e.Misconfigured
	}
	doc, err := document.Parse([]byte(openAPI))
	return Reply{Status: http.StatusOK, Body: doc.Root().Raw}, err
}
