package verify

import (
	"context"
	"net/http"
	"net/url"
	"slices"

	"stepwell/domain/calendar"
	"stepwell/domain/record"
	"stepwell/worker/effect"
)

// Limits on opening a link.
const (
	PageBytesMax = 2 << 20
	RedirectsMax = 5
	LinkTimeout  = 10 * calendar.Second

	userAgent = "Stepwell (checks that coursework opens for the public)"
)

// deadLinkError says that a link does not open. If passing, it may on another try.
type deadLinkError struct {
	record.LinkFault
	passing bool
}

func (e *deadLinkError) Error() string { return "a link did not open: " + string(e.Cause) }

func dead(cause record.LinkCause, status int) *deadLinkError {
	return &deadLinkError{LinkFault: record.LinkFault{Cause: cause, Status: status}, passing: cause == record.LinkNoAnswer}
}

// open fetches what a learner's link leads to. Its error is a *deadLinkError, or an
// *effect.PassingError if we could not check through no fault of theirs.
func (r *run) open(ctx context.Context, link string) (*material, error) {
	address, err := url.Parse(link)
	if err != nil {
		return nil, dead(record.LinkNotFound, 0)
	}
	if repository, ok := repositoryOf(address); ok {
		return r.openRepository(ctx, link, repository)
	}
	if r.timeLeft() <= 0 {
		return nil, errOutOfTime
	}
	response, final, err := r.follow(ctx, address, map[string]string{"Accept": "text/html, */*;q=0.8"}, r.allowedForLearner)
	switch {
	case err != nil:
		return nil, err
	case response.Passing():
		return nil, dead(record.LinkNoAnswer, response.Status)
	case response.Status == http.StatusUnauthorized || response.Status == http.StatusForbidden:
		return nil, dead(record.LinkNotPublic, response.Status)
	case !response.OK():
		return nil, dead(record.LinkNotFound, response.Status)
	case response.TooLarge:
		return nil, dead(record.LinkTooLarge, response.Status)
	}
	return fetched(final, response), nil
}

func (r *run) allowedForLearner(address *url.URL) (string, bool) {
	if r.AllowPrivate {
		return address.String(), isWeb(address)
	}
	return PublicURL(address)
}

var redirects = []int{
	http.StatusMovedPermanently,
	http.StatusFound,
	http.StatusSeeOther,
	http.StatusTemporaryRedirect,
	http.StatusPermanentRedirect,
}

// follow makes a GET and follows redirects by hand, so that allowed sees every hop.
func (r *run) follow(
	ctx context.Context,
	address *url.URL,
	header map[string]string,
	allowed func(*url.URL) (string, bool),
) (effect.Response, string, error) {
	header["User-Agent"] = userAgent
	deadline := r.Now().Add(LinkTimeout)
	for range RedirectsMax + 1 {
		target, ok := allowed(address)
		if !ok {
			return effect.Response{}, "", dead(record.LinkPrivateHost, 0)
		}
		response, err := r.Fetch(ctx, effect.Request{
			Method: http.MethodGet, URL: target, Header: header, Timeout: max(1, deadline.Since(r.Now())), BytesMax: PageBytesMax,
		})
		if err != nil {
			return response, "", dead(record.LinkNoAnswer, 0)
		}
		location := response.Header.Get("Location")
		if !slices.Contains(redirects, response.Status) || location == "" {
			return response, target, nil
		}
		const locationBytesMax = 4000
		if address, err = address.Parse(location); err != nil || len(location) > locationBytesMax {
			return response, "", dead(record.LinkNotFound, response.Status)
		}
	}
	return effect.Response{}, "", dead(record.LinkRedirects, 0)
}
