package mail

import (
	"context"
	"fmt"

	"stepwell/domain/encode"
	"stepwell/worker/effect"
	"stepwell/worker/settings"
)

// Binding sends a mail, given as JSON, through the Worker's send_email binding. It returns the
// service's code if the mail was not taken, and an error if nobody can tell.
type Binding func(ctx context.Context, mail []byte) (refusal string, err error)

const errUncertain = effect.UnusableError("the mail provider did not say whether it took the mail")

// cloudflare sends through the binding. That takes no key, so a mail which may have gone is never sent again.
type cloudflare struct {
	settings settings.Mail
	binding  Binding
}

type cloudflareMail struct {
	From    any               `json:"from"`
	To      string            `json:"to"`
	Subject string            `json:"subject"`
	Text    string            `json:"text"`
	HTML    string            `json:"html"`
	Headers map[string]string `json:"headers,omitempty"`
}

func (c cloudflare) send(ctx context.Context, e envelope) error {
	if e.mayHaveGone {
		return errUncertain
	}
	mail := cloudflareMail{From: c.sender(), To: e.to, Subject: e.subject, Text: e.text, HTML: e.html, Headers: e.headers}
	refusal, err := c.binding(ctx, encode.JSON(mail))
	if err != nil {
		return errUncertain
	}
	switch refusal {
	case "":
		return nil
	case "E_RECIPIENT_SUPPRESSED", "E_RECIPIENT_NOT_ALLOWED", "E_DELIVERY_FAILED", "E_VALIDATION_ERROR":
		return errAddressRefused
	default:
		return &effect.PassingError{Reason: fmt.Sprintf("the mail provider answered %.40s", refusal)}
	}
}

func (c cloudflare) sender() any {
	sender := c.settings.Sender
	if sender.Name == "" {
		return sender.Address
	}
	return map[string]string{"email": sender.Address, "name": sender.Name}
}
