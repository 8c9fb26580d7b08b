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

// serveHTTP serves a request, and returns the status, the headers and the body of its response.
func (c call) serveHTTP(handler http.Handler, head string) []any {
	out := &response{header: http.Header{}}
	handler.ServeHTTP(out, c.readRequest(head))
	// Each header takes two lines: its name and then its value.
	var lines []string
	for name, values := range out.header {
		for _, value := range values {
			lines = append(lines, name, value)
		}
	}
	return []any{cmp.Or(out.status, http.StatusOK), strings.Join(lines, "\n"), out.body.Bytes()}
}

// readRequest reads a request's method, its URL and its headers, which have a line each.
func (c call) readRequest(head string) *http.Request {
	method, rest, _ := strings.Cut(head, "\n")
	address, headerLines, _ := strings.Cut(rest, "\n")
	target, err := url.Parse(address)
	if err != nil {
		// The runtime lets a stray % through. No route has one, and none has this path either.
		target = &url.URL{Path: "/"}
	}
	request := &http.Request{Method: method, URL: target, Host: target.Host, Header: readHeader(headerLines), Body: cappedBody{c}}
	// If no length is stated, a body that is too large shows when it is read.
	request.ContentLength, _ = strconv.ParseInt(request.Header.Get("Content-Length"), 10, 64)
	return request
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
	makeRoom(bytesMax)
	body, err = b.call.await("readBody", bytesMax)
	if err != nil && strings.HasPrefix(err.Error(), "RangeError") {
		return nil, true, nil
	}
	return body, false, err
}

func (cappedBody) Read([]byte) (int, error) { return 0, errors.ErrUnsupported }

func (cappedBody) Close() error { return nil }
