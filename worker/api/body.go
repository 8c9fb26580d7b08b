package api

import (
	"io"
	"net/http"

	"stepwell/domain/fault"
)

// CappedBody is a request body that can be read whole without a stream.
type CappedBody interface {
	// ReadCapped stops reading, and returns no body, once it has passed bytesMax.
	ReadCapped(bytesMax int) (body []byte, tooLarge bool, err error)
}

func readBody(r *http.Request, bytesMax int) (body []byte, err error) {
	if bytesMax == 0 {
		return nil, nil
	}
	tooLarge := r.ContentLength > int64(bytesMax)
	if capped, ok := r.Body.(CappedBody); ok && !tooLarge {
		body, tooLarge, err = capped.ReadCapped(bytesMax)
	} else if !tooLarge {
		body, err = io.ReadAll(io.LimitReader(r.Body, int64(bytesMax)+1))
	}
	switch {
	case err != nil:
		return nil, fault.New(fault.Unreadable, "unreadable", "the body broke off")
	case tooLarge || len(body) > bytesMax:
		return nil, fault.New(fault.TooLarge, "too_large", "the body may have at most %d bytes", bytesMax)
	}
	return body, nil
}
