package settings

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"stepwell/domain/fault"
)

// secretLengthMin makes a secret too long to guess.
const secretLengthMin = 32

// reader reads settings by name, and collects what is wrong with them.
type reader struct {
	getenv   func(string) string
	problems fault.Problems
}

func (r *reader) text(name string) string { return strings.TrimSpace(r.getenv(name)) }

// err names every bad setting, or is nil.
func (r *reader) err() error {
	if len(r.problems) == 0 {
		return nil
	}
	var details []string
	for _, p := range r.problems {
		details = append(details, p.Path+" "+p.Message)
	}
	refusal := fault.New(fault.Unavailable, "misconfigured", "%s", strings.Join(details, "; "))
	refusal.Problems = r.problems
	return refusal
}

// rotationOf returns the name of a secret, and then that of its previous value if one is set.
func (r *reader) rotationOf(name string) []string {
	previous := name + "_PREVIOUS"
	if r.text(previous) == "" {
		return []string{name}
	}
	return []string{name, previous}
}

// secrets returns a required secret, and then its previous value during a rotation.
func (r *reader) secrets(name string) []string {
	var secrets []string
	for _, variable := range r.rotationOf(name) {
		secret := r.text(variable)
		if len(secret) < secretLengthMin {
			r.problems.Add(variable, fault.Required, "must be set to %d characters or more", secretLengthMin)
			continue
		}
		secrets = append(secrets, secret)
	}
	return secrets
}

// choice returns one of the options, which is the first if nothing is set.
func (r *reader) choice(name string, options ...string) string {
	value := cmp.Or(strings.ToLower(r.text(name)), options[0])
	if !slices.Contains(options, value) {
		r.problems.Add(name, fault.Malformed, "must be one of %s", strings.Join(options, ", "))
	}
	return value
}

func (r *reader) count(name string, fallback int) int {
	if r.text(name) == "" {
		return fallback
	}
	n, err := strconv.Atoi(r.text(name))
	if err != nil || n < 1 {
		r.problems.Add(name, fault.OutOfRange, "must be a whole number above 0")
		return fallback
	}
	return n
}

// baseURL returns an address that a path can be added to.
func (r *reader) baseURL(name, fallback string) string {
	value := cmp.Or(r.text(name), fallback)
	if !isWebURL(value) {
		r.problems.Add(name, fault.Malformed, "must be an http or https URL")
	}
	return strings.TrimRight(value, "/")
}

func (r *reader) origins(name string) []string {
	isSeparator := func(c rune) bool { return c == ',' || c == ' ' }
	var origins []string
	for given := range strings.FieldsFuncSeq(strings.ToLower(r.text(name)), isSeparator) {
		origin := strings.TrimSuffix(given, "/")
		hasPath := strings.Count(origin, "/") != len("//")
		if given != "*" && (!isWebURL(given) || hasPath) {
			r.problems.Add(name, fault.Malformed, "must list origins like https://learn.example.org, with no path")
			return nil
		}
		origins = append(origins, origin)
	}
	return origins
}

// publicURL returns the address at which people reach the service, or "" if the operator has not said.
func (r *reader) publicURL() string {
	if r.text("PUBLIC_URL") == "" {
		return ""
	}
	address := r.baseURL("PUBLIC_URL", "")
	if strings.ContainsAny(address, "?#<>\" ") {
		r.problems.Add("PUBLIC_URL", fault.Malformed, "must be like https://learn.example.org, with no query or fragment")
	}
	return address
}

func isWebURL(text string) bool {
	u, err := url.Parse(text)
	return err == nil && (u.Scheme == "http" || u.Scheme == "https") && u.Host != ""
}
