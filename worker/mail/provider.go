// Package mail writes to people. A learner's messages go through the outbox of their object, by way
// of Announce and Sender. The Service signs people in by their address, and writes to staff.
//
// No address reaches the log. Nor do a provider's own words, which may quote one.
package mail

import (
	"context"

	"stepwell/domain/calendar"
	"stepwell/worker/effect"
	"stepwell/worker/settings"
)

// Longest bounds one call to a provider.
const Longest = 15 * calendar.Second

// errAddressRefused says that it is the address which the provider will not take.
const errAddressRefused = effect.UnusableError("the mail provider refused the address")

// envelope is a mail that is ready to go.
type envelope struct {
	// key is the same on every try.
	key     string
	to      string
	subject string
	text    string
	html    string
	headers map[string]string
	// mayHaveGone is set if an earlier try never reported back.
	mayHaveGone bool
}

// A provider sends one mail. Its error is an *effect.PassingError only if another try cannot double
// the mail. Otherwise it is an effect.UnusableError.
type provider func(context.Context, envelope) error

// Post turns letters into mail and hands them to the provider.
type Post struct {
	send      provider
	publicURL string
	codes     codes
}

// NewPost returns nil if the operator has chosen no provider.
func NewPost(s settings.Settings, fetch effect.Fetch, binding Binding, now func() calendar.Time) *Post {
	post := &Post{publicURL: s.PublicURL, codes: codes{secrets: s.TokenSecrets}}
	switch s.Mail.Provider {
	case settings.Resend:
		post.send = resend{settings: s.Mail, fetch: fetch, now: now}.send
	case settings.CloudflareMail:
		post.send = cloudflare{settings: s.Mail, binding: binding}.send
	default:
		return nil
	}
	return post
}
