// Package remote calls a running Stepwell, and repeats a call that meets a passing fault.
package remote

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"time"

	"github.com/cenkalti/backoff/v5"

	"stepwell/domain/encode"
)

const (
	// idleConnectionsMax is more than the calls that any command makes at once, so that each can keep its connection.
	idleConnectionsMax = 32

	tryTimeout = 2 * time.Minute
	// retryTimeMax bounds the time in which one call is repeated.
	retryTimeMax  = 5 * time.Minute
	replyBytesMax = 64 << 20
)

// Client calls one service with one token. It is safe for concurrent use.
type Client struct {
	// Retries is how often a call is repeated after a passing fault. Repeating one of the API's calls does no harm.
	Retries uint
	// OnRetry, if set, is told of each fault and of the pause that follows it.
	OnRetry func(fault error, pause time.Duration)

	origin string
	token  string
	http   *http.Client
}

// New makes a client. It refuses an address at which the token would travel unencrypted.
func New(address, token string) (*Client, error) {
	origin, err := originOf(address)
	if err != nil {
		return nil, err
	}
	if strings.ContainsFunc(token, func(r rune) bool { return r < ' ' }) {
		return nil, errors.New("the token must be one line")
	}
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxIdleConnsPerHost = idleConnectionsMax
	neverRedirect := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return &Client{
		origin: origin,
		token:  token,
		http:   &http.Client{Transport: transport, Timeout: tryTimeout, CheckRedirect: neverRedirect},
	}, nil
}

func originOf(address string) (string, error) {
	u, err := url.Parse(address)
	switch {
	case err != nil || u.Host == "" || (u.Scheme != "https" && u.Scheme != "http"):
		return "", errors.New("the address must be like https://learn.example.org")
	case strings.Trim(u.Path, "/") != "" || u.User != nil || u.RawQuery != "" || u.Fragment != "":
		return "", fmt.Errorf("the address must be just %s://%s", u.Scheme, u.Host)
	case u.Scheme == "http" && !isLoopback(u.Hostname()):
		return "", fmt.Errorf("http would show the token to the network; use https://%s", u.Host)
	}
	return u.Scheme + "://" + u.Host, nil
}

func isLoopback(host string) bool {
	address, err := netip.ParseAddr(host)
	return host == "localhost" || (err == nil && address.IsLoopback())
}

// Origin returns the address of the service.
func (c *Client) Origin() string { return c.origin }

// Path returns the route under /v1 that has these segments.
func Path(segments ...string) string {
	path := []string{"/v1"}
	for _, segment := range segments {
		path = append(path, url.PathEscape(segment))
	}
	return strings.Join(path, "/")
}

// SignInLink returns the address that opens the pages as the holder of a token.
func (c *Client) SignInLink(role, course, token string) string {
	page := "/"
	if role != "learner" {
		page = "/mentor/"
	}
	return c.origin + page + "#" + url.Values{"course": {course}, "token": {token}}.Encode()
}

// Call sends body as JSON, or as it is if it is a []byte, and decodes the reply into result, unless that is a *[]byte.
// Either may be nil.
func (c *Client) Call(ctx context.Context, method, path string, body, result any) (status int, err error) {
	content, isRaw := body.([]byte)
	if !isRaw && body != nil {
		content = encode.JSON(body)
	}
	r, err := c.send(ctx, method, path, content)
	if err != nil || result == nil {
		return r.status, err
	}
	if raw, isRaw := result.(*[]byte); isRaw {
		*raw = r.body
		return r.status, nil
	}
	if err := json.Unmarshal(r.body, result); err != nil {
		return r.status, fmt.Errorf("%s does not answer as Stepwell does: %w", c.origin, err)
	}
	return r.status, nil
}

type reply struct {
	status int
	header http.Header
	body   []byte
}

// send tries a request until it succeeds, is refused, or has used up its retries.
func (c *Client) send(ctx context.Context, method, path string, body []byte) (reply, error) {
	try := func() (reply, error) {
		r, err := c.try(ctx, method, path, body)
		if err != nil && !errors.Is(err, ErrUnavailable) {
			return r, backoff.Permanent(err)
		}
		return r, err
	}
	pauses := backoff.NewExponentialBackOff()
	pauses.Multiplier = 2
	return backoff.Retry(ctx, try,
		backoff.WithBackOff(pauses),
		backoff.WithMaxTries(c.Retries+1),
		backoff.WithMaxElapsedTime(retryTimeMax),
		backoff.WithNotify(c.OnRetry),
	)
}

// try reads the whole reply, so that one which breaks off is tried again like one that never came.
func (c *Client) try(ctx context.Context, method, path string, body []byte) (reply, error) {
	request, err := http.NewRequestWithContext(ctx, method, c.origin+path, bytes.NewReader(body))
	if err != nil {
		return reply{}, err
	}
	request.Header.Set("Authorization", "Bearer "+c.token)
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("User-Agent", "stepwell")
	response, err := c.http.Do(request)
	if err != nil {
		return reply{}, c.noAnswer(ctx, errors.Unwrap(err)) // The wrapper only adds the URL.
	}
	defer response.Body.Close()
	r := reply{status: response.StatusCode, header: response.Header}
	r.body, err = io.ReadAll(io.LimitReader(response.Body, replyBytesMax+1))
	switch {
	case err != nil:
		return r, c.noAnswer(ctx, err)
	case len(r.body) > replyBytesMax:
		return r, fmt.Errorf("%s sent a reply of more than %d MB", c.origin, replyBytesMax>>20)
	case r.status >= http.StatusMultipleChoices || strings.HasPrefix(r.header.Get("Content-Type"), "text/html"):
		return r, c.refusalOf(r)
	}
	return r, nil
}

// noAnswer makes a passing fault of a failed connection, unless the user interrupted it.
func (c *Client) noAnswer(ctx context.Context, cause error) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return fmt.Errorf("%w at %s: %w", ErrUnavailable, c.origin, cause)
}
