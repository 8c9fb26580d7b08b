package settings

import (
	"maps"
	"net/url"
	"slices"

	"stepwell/domain/fault"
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
		const why = "must have a public host name, since a deployed Worker cannot call an IP address or a local name"
		r.problems.Add(name, fault.Malformed, why)
	}
}
