package verify

import (
	"net"
	"net/url"

	"stepwell/worker/settings"
)

// publicURL returns the address to fetch for a learner's link, or false if its host is not a public name.
//
// The host is rewritten in ASCII, so that the runtime cannot read it otherwise than it was read here.
// A public name that resolves to a private address is left to the platform, which reaches none.
func publicURL(link *url.URL) (string, bool) {
	host, isPublic := settings.PublicHost(link)
	if !isPublic || !isWeb(link) {
		return "", false
	}
	public := *link
	public.Host = host
	if link.Port() != "" {
		public.Host = net.JoinHostPort(host, link.Port())
	}
	return public.String(), true
}

func isWeb(link *url.URL) bool {
	return (link.Scheme == "http" || link.Scheme == "https") && link.User == nil && link.Host != ""
}
