package settings

import (
	"net/url"
	"slices"
	"strings"

	"golang.org/x/net/idna"

	"stepwell/domain/pattern"
)

var (
	// publicName has two labels or more, and a last one that cannot be read as a number: the
	// runtime's parser takes 2130706433, 0x7f.1 and 127.1 for addresses.
	publicName      = pattern.Lazy(`^([a-z0-9_-]+\.)+[a-z][a-z0-9-]*$`)
	privateSuffixes = []string{"localhost", "local", "localdomain", "internal", "intranet", "lan", "home", "corp", "arpa", "onion"}
	hostMapping     = idna.New(idna.MapForLookup(), idna.StrictDomainName(false))
)

// PublicHost returns the host of an address in ASCII, and whether it is a public name.
// No IP address is one, since Cloudflare would not fetch even a public one.
func PublicHost(address *url.URL) (host string, public bool) {
	host, err := hostMapping.ToASCII(address.Hostname())
	host = strings.TrimSuffix(host, ".")
	suffix := host[strings.LastIndex(host, ".")+1:]
	return host, err == nil && publicName().MatchString(host) && !slices.Contains(privateSuffixes, suffix)
}
