package settings

import (
	"net/url"
	"strings"

	"stepwell/domain/fault"
)

// XAPI says which learning record store to tell, and by what names.
type XAPI struct {
	// Endpoint is empty if there is no record store.
	Endpoint string
	Auth     string
	HomePage string
}

func (r *reader) xapi() XAPI {
	if r.text("XAPI_ENDPOINT") == "" {
		return XAPI{}
	}
	store := XAPI{
		Endpoint: strings.TrimSuffix(r.baseURL("XAPI_ENDPOINT", ""), "/statements"),
		Auth:     r.text("XAPI_AUTH"),
	}
	if store.Auth != "" && !isAuthorization(store.Auth) {
		r.problems.Add("XAPI_AUTH", fault.Malformed, "must be a whole Authorization value, like Basic and the base64 of key:secret")
	}
	// A bad endpoint gives no default, and is not to be blamed on XAPI_HOME_PAGE as well.
	endpoint, err := url.Parse(store.Endpoint)
	if err == nil && isWebURL(store.Endpoint) {
		store.HomePage = r.baseURL("XAPI_HOME_PAGE", endpoint.Scheme+"://"+endpoint.Host)
	}
	return store
}

// isAuthorization reports whether a value has a scheme and credentials, on one line.
func isAuthorization(value string) bool {
	_, credentials, _ := strings.Cut(value, " ")
	return credentials != "" && !strings.ContainsAny(value, "\r\n")
}
