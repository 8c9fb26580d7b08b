package api

import (
	"encoding/base64"
	"io"
	"net/http"
	"net/url"

	"stepwell/domain/calendar"
	"stepwell/domain/document"
	"stepwell/domain/fault"
)

// body says what a route takes. With a bytesMax of 0 it takes nothing, and whatever is sent stays unread.
type body struct {
	kind     bodyKind
	bytesMax int
}

type bodyKind int

const (
	// jsonBody is left for the handler to decode, since only it knows the fields.
	jsonBody bodyKind = iota
	// formBody is what an HTML form posts, application/x-www-form-urlencoded.
	formBody
	// bytesBody is a file, which reaches the handler untouched.
	bytesBody
)

// Large bodies are taken in one at a time, since a few together would fill an isolate. The others wait unread.
const (
	// largeBodyBytes is more than any event has, so no learner waits.
	largeBodyBytes = 600 << 10
	// turnLease is also how long a request waits for its turn.
	turnLease     = calendar.Minute
	turnPollEvery = calendar.Second / 10
)

var errTooManyUploads = &fault.Error{
	Kind:       fault.TooFast,
	Code:       "rate_limited",
	Detail:     "bodies of over 600 KB are taken one at a time, and this one waited for a minute; send it again",
	RetryAfter: 10,
}

// mayBeLarge takes a body that states no length for as large as its route allows. One that is too large is never read.
func (r *request) mayBeLarge(wanted body) bool {
	bytes := int(r.ContentLength)
	if bytes <= 0 {
		bytes = wanted.bytesMax
	}
	return largeBodyBytes < bytes && bytes <= wanted.bytesMax
}

// awaitTurn polls, since one request may not wait on another.
func (e *Edge) awaitTurn() (giveBack func(), err error) {
	for waited := calendar.Duration(0); waited < turnLease; waited += turnPollEvery {
		if now := e.Now(); e.largeBodies.Held(now) == 0 {
			return e.largeBodies.Take(1, now.Add(turnLease)), nil
		}
		e.Sleep(turnPollEvery)
	}
	return nil, errTooManyUploads
}

// readBody fills in the request's body and, if the route takes one, its form.
func (r *request) readBody(wanted body) error {
	if wanted.bytesMax == 0 {
		return nil
	}
	data, tooLarge, err := readCapped(r.Request, wanted.bytesMax)
	if err != nil {
		return fault.New(fault.Unreadable, "unreadable", "the body broke off")
	}
	if tooLarge {
		return fault.New(fault.TooLarge, "too_large", "the body may have at most %d bytes", wanted.bytesMax)
	}
	r.body = data
	if wanted.kind != formBody {
		return nil
	}
	r.form, err = url.ParseQuery(string(data))
	if err != nil {
		return fault.New(fault.Unreadable, "unreadable", "the body is not a form: %v", err)
	}
	return nil
}

// cappedBody is how the Workers runtime gives a body: whole, since its streams leak callbacks.
type cappedBody interface {
	// ReadCapped stops reading, and returns no body, once it has passed bytesMax.
	ReadCapped(bytesMax int) (data []byte, tooLarge bool, err error)
}

func readCapped(r *http.Request, bytesMax int) (data []byte, tooLarge bool, err error) {
	if r.ContentLength > int64(bytesMax) {
		return nil, true, nil
	}
	if capped, ok := r.Body.(cappedBody); ok {
		return capped.ReadCapped(bytesMax)
	}
	data, err = io.ReadAll(io.LimitReader(r.Body, int64(bytesMax)+1))
	return data, len(data) > bytesMax, err
}

// asText returns a body as UTF-8, in which it can cross to an object.
func (k bodyKind) asText(data []byte) (string, error) {
	if k == bytesBody {
		return base64.StdEncoding.EncodeToString(data), nil
	}
	return document.Text(data)
}
