package settings

import (
	"encoding/base64"
	"strings"

	"stepwell/domain/fault"
)

// The sizes of a key that Standard Webhooks allows.
const (
	webhookKeyBytesMin = 24
	webhookKeyBytesMax = 64
)

// Webhook says where messages and tickets are announced.
type Webhook struct {
	// URL is empty if there is no webhook.
	URL string
	// Keys holds the current key, and then the previous one during a rotation.
	Keys [][]byte
}

func (r *reader) webhook() Webhook {
	hook := Webhook{URL: r.text("WEBHOOK_URL")}
	if hook.URL == "" {
		return hook
	}
	if !isWebURL(hook.URL) {
		r.problems.Add("WEBHOOK_URL", fault.Malformed, "must be an http or https URL")
	}
	for _, name := range r.rotationOf("WEBHOOK_SECRET") {
		key, err := base64.StdEncoding.DecodeString(strings.TrimPrefix(r.text(name), "whsec_"))
		if err != nil || len(key) < webhookKeyBytesMin || len(key) > webhookKeyBytesMax {
			r.problems.Add(name, fault.Malformed,
				"must be whsec_ and the base64 of %d to %d random bytes", webhookKeyBytesMin, webhookKeyBytesMax)
			continue
		}
		hook.Keys = append(hook.Keys, key)
	}
	return hook
}
