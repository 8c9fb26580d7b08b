package settings

import (
	"net/mail"

	"stepwell/domain/fault"
)

// MailProvider names a service that sends mail.
type MailProvider string

// The providers of mail.
const (
	CloudflareMail MailProvider = "cloudflare"
	Resend         MailProvider = "resend"
)

// Mail says how e-mail is sent.
type Mail struct {
	// Provider is empty if there is no mail.
	Provider MailProvider
	// From is the sender as the operator wrote it, and Sender is the same in its parts.
	From   string
	Sender mail.Address
	// BaseURL and APIKey are Resend's.
	BaseURL string
	APIKey  string
}

func (r *reader) mail() Mail {
	provider := MailProvider(r.choice("MAIL_PROVIDER", "none", string(CloudflareMail), string(Resend)))
	if provider != CloudflareMail && provider != Resend {
		return Mail{}
	}
	m := Mail{Provider: provider, From: r.text("MAIL_FROM")}
	if sender, err := mail.ParseAddress(m.From); err == nil {
		m.Sender = *sender
	} else {
		r.problems.Add("MAIL_FROM", fault.Malformed, "must be one address, like Our School <tutor@example.org>")
	}
	if r.text("PUBLIC_URL") == "" {
		r.problems.Add("PUBLIC_URL", fault.Required, "must be set, since the links in mail start with it")
	}
	if provider == Resend {
		m.BaseURL = r.baseURL("MAIL_BASE_URL", "https://api.resend.com")
		m.APIKey = r.text("MAIL_API_KEY")
		if m.APIKey == "" {
			r.problems.Add("MAIL_API_KEY", fault.Required, "must be set for resend")
		}
	}
	return m
}
