package settings

import (
	"maps"
	"net/url"
	"slices"
	"strings"

	"golang.org/x/net/idna"

	"stepwell/domain/fault"
	"stepwell/domain/pattern"
)

// fetchedURLs are the settings that hold an address for the Worker to call, apart from SERVICES.
var fetchedURLs = []string{"LLM_BASE_URL", "MAIL_BASE_URL", "WEBHOOK_URL", "XAPI_ENDPOINT", "GITHUB_API_URL"}

// CheckForDeploy is like Read, and also refuses the settings that work only on the operator's own machine.
func CheckForDeploy(getenv func(string) string) error {
	r := &reader{getenv: getenv}
	s := r.all()
	if s.AllowPrivateFetch {
		r.problems.Add("ALLOW_PRIVATE_FETCH", fault.Inconsistent, "is for local use only")
	}
	for _, name := range fetchedURLs {
		r.wantPublic(name, r.text(name))
	}
	if address, err := url.Parse(s.PublicURL); err == nil && address.Host != "" {
		if _, public := PublicHost(address); !public || address.Scheme != "https" {
			r.problems.Add("PUBLIC_URL", fault.Malformed, "must be the https address at which learners reach the service")
		}
	}
	for _, key := range slices.Sorted(maps.Keys(s.Services)) {
		r.wantPublic("SERVICES."+key, s.Services[key].URL)
	}
	return r.err()
}

func (r *reader) wantPublic(name, address string) {
	parsed, err := url.Parse(address)
	if err != nil || parsed.Host == "" {
		// The setting is empty, or else has been refused if it is in use.
		return
	}
	if _, public := PublicHost(parsed); !public {
		r.problems.Add(
			name,
			fault.Malformed,
			"must have a public host name, since a deployed Worker cannot call an IP address or a local name",
		)
	}
}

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
