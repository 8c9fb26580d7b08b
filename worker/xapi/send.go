package xapi

import (
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"net/http"
	"slices"

	"github.com/tidwall/gjson"

	"stepwell/domain/calendar"
	"stepwell/domain/encode"
	"stepwell/worker/effect"
	"stepwell/worker/settings"
)

const (
	timeout = 15 * calendar.Second
	// Longest bounds one try, which may send a batch's statements one by one.
	Longest = 2 * calendar.Minute
)

// Sender delivers to the operator's store.
type Sender struct {
	Settings settings.XAPI
	Fetch    effect.Fetch
	Now      func() calendar.Time
}

func (s *Sender) call(ctx context.Context, method, query string, body []byte) (effect.Response, error) {
	header := map[string]string{"Content-Type": "application/json", "X-Experience-API-Version": "1.0.3"}
	if s.Settings.Auth != "" {
		header["Authorization"] = s.Settings.Auth
	}
	address := s.Settings.Endpoint + "/statements" + query
	return s.Fetch(ctx, effect.Request{Method: method, URL: address, Header: header, Body: body, Timeout: timeout})
}

// post returns the status with which the store turned statements down, or 0 if it took them.
// Any other trouble, a wrong password included, may be mended, and is a passing fault.
func (s *Sender) post(ctx context.Context, statements []json.RawMessage) (refusal int, err error) {
	refusals := []int{http.StatusBadRequest, http.StatusConflict, http.StatusRequestEntityTooLarge}
	response, err := s.call(ctx, http.MethodPost, "", encode.JSON(statements))
	switch {
	case err != nil:
		return 0, &effect.PassingError{Reason: "the record store did not answer"}
	case response.OK():
		return 0, nil
	case slices.Contains(refusals, response.Status):
		return response.Status, nil
	default:
		reason := fmt.Sprintf("the record store answered HTTP %d", response.Status)
		return 0, &effect.PassingError{Reason: reason, After: response.RetryAfter(s.Now())}
	}
}

// Send delivers a batch. One statement can have a whole batch refused, so then each goes by itself.
func (s *Sender) Send(ctx context.Context, try effect.Try) (effect.Outcome, error) {
	outcome, deadline := effect.Outcome{Quiet: true}, s.Now().Add(Longest-timeout)
	if s.Settings.Endpoint == "" { // the operator has since turned xAPI off
		return outcome, nil
	}
	refusal, err := s.post(ctx, try.Statements)
	if refusal == 0 {
		return effect.Outcome{Quiet: err == nil}, err
	}
	for one := range slices.Chunk(try.Statements, 1) {
		if s.Now() > deadline {
			return effect.Outcome{}, &effect.PassingError{Reason: "the record store is too slow"}
		}
		if len(try.Statements) > 1 {
			if refusal, err = s.post(ctx, one); err != nil {
				return effect.Outcome{}, err
			}
		}
		if refusal != 0 {
			slog.Warn("the record store refused a statement", "id", gjson.GetBytes(one[0], "id").Str, "status", refusal)
		}
		if refusal != 0 && refusal != http.StatusConflict { // which says that it has this id already
			outcome = effect.Failed("the record store refused a statement")
		}
	}
	return outcome, nil
}

// Probe asks the store for a statement, so that it leaves none of its own.
func (s *Sender) Probe(ctx context.Context) effect.Finding {
	if s.Settings.Endpoint == "" {
		return effect.Off.Because("XAPI_ENDPOINT is not set")
	}
	switch response, err := s.call(ctx, http.MethodGet, "?limit=1", nil); {
	case err != nil:
		return effect.Broken.Because("the record store did not answer")
	case response.OK():
		return effect.Sound.Because("the record store takes XAPI_AUTH")
	case response.Status == http.StatusForbidden:
		return effect.Doubtful.Because("the record store does not let XAPI_AUTH read; it may still let it write")
	default:
		return effect.Broken.Because("the record store answered HTTP %d; check XAPI_ENDPOINT and XAPI_AUTH", response.Status)
	}
}
