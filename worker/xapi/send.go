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

// Send delivers a batch. One bad statement can have a whole batch refused, so after a refusal each goes by itself.
func (s *Sender) Send(ctx context.Context, try effect.Try) (effect.Outcome, error) {
	if s.Settings.Endpoint == "" {
		// The operator has turned xAPI off since this batch was queued.
		return effect.Outcome{Quiet: true}, nil
	}
	lastStart := s.Now().Add(Longest - timeout)
	refusal, err := s.post(ctx, try.Statements)
	switch {
	case err != nil:
		return effect.Outcome{}, err
	case refusal == notRefused:
		return effect.Outcome{Quiet: true}, nil
	case len(try.Statements) == 1:
		return outcomeOf(try.Statements[0], refusal), nil
	default:
		return s.sendOneByOne(ctx, try.Statements, lastStart)
	}
}

// sendOneByOne starts no request after lastStart. Its outcome is a failure if any statement is lost.
func (s *Sender) sendOneByOne(ctx context.Context, statements []json.RawMessage, lastStart calendar.Time) (effect.Outcome, error) {
	outcome := effect.Outcome{Quiet: true}
	for _, one := range statements {
		if s.Now() > lastStart {
			return effect.Outcome{}, &effect.PassingError{Reason: "the record store is too slow"}
		}
		refusal, err := s.post(ctx, []json.RawMessage{one})
		if err != nil {
			return effect.Outcome{}, err
		}
		if own := outcomeOf(one, refusal); own.Failure != nil {
			outcome = own
		}
	}
	return outcome, nil
}

// outcomeOf returns what came of a statement that was sent by itself, and logs it if it was refused.
func outcomeOf(one json.RawMessage, refusal int) effect.Outcome {
	if refusal == notRefused {
		return effect.Outcome{Quiet: true}
	}
	slog.Warn("the record store refused a statement", "id", gjson.GetBytes(one, "id").Str, "status", refusal)
	if refusal == http.StatusConflict {
		// The store has a statement with this id already, so nothing is lost.
		return effect.Outcome{Quiet: true}
	}
	return effect.Failed("the record store refused a statement")
}

const notRefused = 0

// refusals are the statuses with which a store turns down the statements themselves.
var refusals = []int{http.StatusBadRequest, http.StatusConflict, http.StatusRequestEntityTooLarge}

// post returns the status with which the store turned the statements down, or notRefused.
// Any other trouble is a passing fault, since the operator may yet mend even a wrong password.
func (s *Sender) post(ctx context.Context, statements []json.RawMessage) (refusal int, err error) {
	response, err := s.call(ctx, http.MethodPost, "", encode.JSON(statements))
	switch {
	case err != nil:
		return notRefused, &effect.PassingError{Reason: "the record store did not answer"}
	case response.OK():
		return notRefused, nil
	case slices.Contains(refusals, response.Status):
		return response.Status, nil
	default:
		reason := fmt.Sprintf("the record store answered HTTP %d", response.Status)
		return notRefused, &effect.PassingError{Reason: reason, After: response.RetryAfter(s.Now())}
	}
}

func (s *Sender) call(ctx context.Context, method, query string, body []byte) (effect.Response, error) {
	header := map[string]string{"Content-Type": "application/json", "X-Experience-API-Version": "1.0.3"}
	if s.Settings.Auth != "" {
		header["Authorization"] = s.Settings.Auth
	}
	address := s.Settings.Endpoint + "/statements" + query
	return s.Fetch(ctx, effect.Request{Method: method, URL: address, Header: header, Body: body, Timeout: timeout})
}

// Probe checks the settings by reading a statement, since writing one would leave it in the school's records.
func (s *Sender) Probe(ctx context.Context) effect.Finding {
	if s.Settings.Endpoint == "" {
		return effect.Off.Because("XAPI_ENDPOINT is not set")
	}
	response, err := s.call(ctx, http.MethodGet, "?limit=1", nil)
	switch {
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
