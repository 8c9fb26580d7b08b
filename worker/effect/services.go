package effect

import (
	"context"
	"fmt"
	"net/http"

	"github.com/tidwall/gjson"

	"stepwell/domain/calendar"
	"stepwell/domain/document"
	"stepwell/domain/encode"
	"stepwell/worker/settings"
)

const serviceReplyBytesMax = 64 << 10

// Services calls the operator's outside services, by name and never by URL.
type Services struct {
	ByName map[string]settings.Service
	Fetch  Fetch
}

// Call posts JSON to a service and returns its JSON. The error is a *PassingError or an UnusableError.
func (s Services) Call(ctx context.Context, name string, timeout calendar.Duration, body any) (gjson.Result, error) {
	service, known := s.ByName[name]
	if !known {
		return gjson.Result{}, UnusableError(fmt.Sprintf("SERVICES has no service %q", name))
	}
	request := Request{
		Method:   http.MethodPost,
		URL:      service.URL,
		Header:   map[string]string{"Content-Type": "application/json"},
		Body:     encode.JSON(body),
		Timeout:  timeout,
		BytesMax: serviceReplyBytesMax,
	}
	if service.Authorization != "" {
		request.Header["Authorization"] = service.Authorization
	}
	response, err := s.Fetch(ctx, request)
	status := fmt.Sprintf("the service %q answered HTTP %d", name, response.Status)
	switch {
	case err != nil:
		return gjson.Result{}, &PassingError{Reason: fmt.Sprintf("the service %q did not answer", name)}
	case response.Passing():
		return gjson.Result{}, &PassingError{Reason: status}
	case !response.OK():
		return gjson.Result{}, UnusableError(status)
	}
	doc, err := document.ParseJSON(response.Body)
	if err != nil {
		return gjson.Result{}, UnusableError(
			fmt.Sprintf("the service %q did not answer with JSON of at most %d bytes", name, serviceReplyBytesMax),
		)
	}
	return doc.Root(), nil
}
