package verify

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"slices"

	"stepwell/domain/calendar"
	"stepwell/domain/record"
	"stepwell/worker/effect"
)

// Limits on opening a link.
const (
	pageBytesMax     = 2 << 20
	redirectsMax     = 5
	locationBytesMax = 4000
	// linkTimeout is for a link and all its redirects together.
	linkTimeout = 10 * calendar.Second
)

const userAgent = "Stepwell (checks that coursework opens for the public)"

// deadLinkError says that a link does not open.
type deadLinkError struct{ record.LinkFault }

// noStatus is the status of a link that failed before any response.
const noStatus = 0

func deadLink(cause record.LinkCause, status int) *deadLinkError {
	return &deadLinkError{record.LinkFault{Cause: cause, Status: status}}
}

func (e *deadLinkError) Error() string { return "a link did not open: " + string(e.Cause) }

// mayPass reports whether the link may open on another try.
func (e *deadLinkError) mayPass() bool { return e.Cause == record.LinkNoAnswer }

// open fetches what a learner's link leads to. Its error is a *deadLinkError if the link is at fault.
// Any other error means that the link could not be checked, and is not held against the learner.
func (r *run) open(ctx context.Context, link string) (*material, error) {
	address, err := url.Parse(link)
	if err != nil {
		return nil, deadLink(record.LinkNotFound, noStatus)
	}
	if named, ok := readGitHubLink(address); ok {
		return r.openRepository(ctx, link, named)
	}
	if r.outOfTime() {
		return nil, errOutOfTime
	}
	header := map[string]string{"Accept": "text/html, */*;q=0.8"}
	response, final, err := r.follow(ctx, address, header, r.allowedForLearner, browserTarget)
	switch {
	case err != nil:
		return nil, err
	case isChallenge(response):
		return nil, errChallenged
	case response.Passing():
		return nil, deadLink(record.LinkNoAnswer, response.Status)
	case response.Status == http.StatusUnauthorized || response.Status == http.StatusForbidden:
		return nil, deadLink(record.LinkNotPublic, response.Status)
	case !response.OK():
		return nil, deadLink(record.LinkNotFound, response.Status)
	case response.TooLarge:
		return nil, deadLink(record.LinkTooLarge, response.Status)
	}
	return fetched(final, response), nil
}

func (r *run) allowedForLearner(address *url.URL) (string, bool) {
	if r.AllowPrivate {
		return address.String(), isWeb(address)
	}
	return publicURL(address)
}

var redirects = []int{
	http.StatusMovedPermanently,
	http.StatusFound,
	http.StatusSeeOther,
	http.StatusTemporaryRedirect,
	http.StatusPermanentRedirect,
}

// nextHop returns where the response from an address leads on to, or "" if it is the last.
type nextHop func(*url.URL, effect.Response) string

func redirectTarget(_ *url.URL, response effect.Response) string {
	if !slices.Contains(redirects, response.Status) {
		return ""
	}
	return response.Header.Get("Location")
}

// browserTarget follows a page's refresh as well as a redirect, but does not go into a challenge.
func browserTarget(address *url.URL, response effect.Response) string {
	switch {
	case isChallenge(response):
		return ""
	case response.OK():
		return refreshTarget(address, response)
	default:
		return redirectTarget(address, response)
	}
}

// hopPolicy returns the address to fetch for one hop, or false if the hop may not be made.
type hopPolicy func(*url.URL) (target string, allowed bool)

// follow makes a GET, and returns the response with the address that it finally came from.
// It follows redirects itself, so that the policy sees every hop.
func (r *run) follow(
	ctx context.Context,
	address *url.URL,
	header map[string]string,
	policy hopPolicy,
	next nextHop,
) (effect.Response, string, error) {
	header["User-Agent"] = userAgent
	deadline := r.Now().Add(linkTimeout)
	for range redirectsMax + 1 {
		target, allowed := policy(address)
		if !allowed {
			return effect.Response{}, "", deadLink(record.LinkPrivateHost, noStatus)
		}
		timeLeft := max(1, deadline.Since(r.Now()))
		response, err := r.fetch(ctx, effect.Request{Method: http.MethodGet, URL: target, Header: header, Timeout: timeLeft})
		if errors.Is(err, errBusy) {
			return effect.Response{}, "", err
		}
		if err != nil {
			return effect.Response{}, "", deadLink(record.LinkNoAnswer, noStatus)
		}
		location := next(address, response)
		if location == "" {
			return response, target, nil
		}
		address, err = address.Parse(location)
		if err != nil || len(location) > locationBytesMax {
			return effect.Response{}, "", deadLink(record.LinkNotFound, response.Status)
		}
	}
	return effect.Response{}, "", deadLink(record.LinkRedirects, noStatus)
}
