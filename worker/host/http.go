//go:build js && wasm

package host

import (
	"bytes"
	"cmp"
	"errors"
	"net/http"
	"net/url"
	"strconv"
	"strings"
)

// serveHTTP takes a request's method, URL and headers, a line each, and returns the status, headers and body of its response.
func (c call) serveHTTP(handler http.Handler, head string) []any {
	method, head, _ := strings.Cut(head, "\n")
	address, head, _ := strings.Cut(head, "\n")
	target, err := url.Parse(address)
	if err != nil { // as with a stray %, which no route has
		target = &url.URL{Path: "/"}
	}
	request := &http.Request{Method: method, URL: target, Host: target.Host, Header: readHeader(head), Body: cappedBody{c}}
	request.ContentLength, _ = strconv.ParseInt(request.Header.Get("Content-Length"), 10, 64) // without one, reading tells
	out := &response{header: http.Header{}}
	handler.ServeHTTP(out, request)
	var lines []string
	for name, values := range out.header {
		for _, value := range values {
			lines = append(lines, name, value)
		}
	}
	return []any{cmp.Or(out.status, http.StatusOK), strings.Join(lines, "\n"), out.body.Bytes()}
}

func readHeader(lines string) http.Header {
	header := http.Header{}
	for line := range strings.SplitSeq(lines, "\n") {
		if name, value, found := strings.Cut(line, ":"); found {
			header.Add(name, value)
		}
	}
	return header
}

// response is held whole, since a stream would leak callbacks.
type response struct {
	status int
	header http.Header
	body   bytes.Buffer
}

func (r *response) Header() http.Header { return r.header }

func (r *response) WriteHeader(status int) { r.status = status }

func (r *response) Write(p []byte) (int, error) { return r.body.Write(p) }

// cappedBody is read only once the route and the caller are known, so that a stranger cannot make us hold a large one.
type cappedBody struct{ call call }

func (b cappedBody) ReadCapped(bytesMax int) (body []byte, tooLarge bool, err error) {
	body, err = b.call.await("readBody", bytesMax)
	if err != nil && strings.HasPrefix(err.Error(), "RangeError") {
		return nil, true, nil
	}
	return body, false, err
}

func (cappedBody) Read([]byte) (int, error) { return 0, errors.ErrUnsupported }

func (cappedBody) Close() error { return nil }
