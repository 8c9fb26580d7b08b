package mail

import (
	"context"
	"fmt"
	"net/http"

	"github.com/tidwall/gjson"

	"stepwell/domain/calendar"
	"stepwell/domain/encode"
	"stepwell/domain/pattern"
	"stepwell/worker/effect"
	"stepwell/worker/settings"
)

const resendReplyBytesMax = 16 << 10

// resend sends through Resend's API, which drops a mail whose key it has seen in the last day.
type resend struct {
	settings settings.Mail
	fetch    effect.Fetch
	now      func() calendar.Time
}

type resendMail struct {
	From    string            `json:"from"`
	To      []string          `json:"to"`
	Subject string            `json:"subject"`
	Text    string            `json:"text"`
	HTML    string            `json:"html"`
	Headers map[string]string `json:"headers,omitempty"`
}

func (r resend) send(ctx context.Context, e envelope) error {
	mail := resendMail{From: r.settings.From, To: []string{e.to}, Subject: e.subject, Text: e.text, HTML: e.html, Headers: e.headers}
	response, err := r.fetch(ctx, effect.Request{
		Method: http.MethodPost,
		URL:    r.settings.BaseURL + "/emails",
		Header: map[string]string{
			"Authorization":   "Bearer " + r.settings.APIKey,
			"Content-Type":    "application/json",
			"Idempotency-Key": e.key,
		},
		Body:     encode.JSON(mail),
		Timeout:  Longest,
		BytesMax: resendReplyBytesMax,
	})
	if err != nil {
		return &effect.PassingError{Reason: "the mail provider did not answer"}
	}
	return r.judge(response)
}

// blamesSender matches the complaints about what the operator has set. Resend gives them the status of a bad address.
var blamesSender = pattern.Lazy("(?i)`from`|api key")

func (r resend) judge(response effect.Response) error {
	complaint := gjson.ParseBytes(response.Body)
	isInvalid := response.Status == http.StatusBadRequest || response.Status == http.StatusUnprocessableEntity
	switch {
	case response.OK():
		return nil
	case complaint.Get("name").Str == "invalid_idempotent_request":
		// An earlier try was taken, and the mail has changed since, as it does when the secret is rotated.
		return nil
	case isInvalid && !blamesSender().MatchString(complaint.Get("message").Str):
		return errAddressRefused
	default:
		// Even a wrong key may pass, since the operator can mend it while the mail waits.
		reason := fmt.Sprintf("the mail provider answered HTTP %d", response.Status)
		return &effect.PassingError{Reason: reason, After: response.RetryAfter(r.now())}
	}
}
