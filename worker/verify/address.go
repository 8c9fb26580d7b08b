package verify

import (
	"net"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/idna"
)

var (
	// publicName has two labels or more, and a last one that cannot be read as a number: the
	// runtime's parser takes 2130706433, 0x7f.1 and 127.1 for addresses.
	publicName      = regexp.MustCompile(`^([a-z0-9_-]+\.)+[a-z][a-z0-9-]*$`)
	privateSuffixes = []string{"localhost", "local", "localdomain", "internal", "intranet", "lan", "home", "corp", "arpa", "onion"}
	hostMapping     = idna.New(idna.MapForLookup(), idna.StrictDomainName(false))
)

// publicURL returns the address to fetch for a learner's link, or false if its host is not a
// public name. Bare IP addresses are all refused: Cloudflare would not fetch even a public one.
//
// The host is rewritten in ASCII, so that the runtime cannot read it otherwise than it was read here.
// A public name that resolves to a private address is left to the platform, which reaches none.
func publicURL(link *url.URL) (string, bool) {
	host, err := hostMapping.ToASCII(link.Hostname())
	host = strings.TrimSuffix(host, ".")
	if err != nil || !isWeb(link) || !isPublicName(host) {
		return "", false
	}
	public := *link
	public.Host = host
	if link.Port() != "" {
		public.Host = net.JoinHostPort(host, link.Port())
	}
	return public.String(), true
}

func isPublicName(host string) bool {
	suffix := host[strings.LastIndex(host, ".")+1:]
	return publicName.MatchString(host) && !slices.Contains(privateSuffixes, suffix)
}

func isWeb(link *url.URL) bool {
	return (link.Scheme == "http" || link.Scheme == "https") && link.User == nil && link.Host != ""
}
