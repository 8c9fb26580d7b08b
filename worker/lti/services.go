package lti

import (
	"cmp"
	"context"
	"net/http"
	"net/url"

	"stepwell/d1"
	"stepwell/domain/cache"
	"stepwell/domain/calendar"
	"stepwell/worker/effect"
)

const (
	scoreScope  = specifications + "lti-ags/scope/score"
	rosterScope = specifications + "lti-nrps/scope/contextmembership.readonly"

	tokenService = "the platform's token service"
	// accessMargin keeps a token from running out on its way.
	accessMargin     = calendar.Minute
	accessSecondsMax = 3600
	accessesBytesMax = 128 << 10
)

// services calls a platform's services, with access tokens that it keeps in the isolate's memory.
type services struct {
	client   client
	keyring  Keyring
	now      func() calendar.Time
	accesses *cache.Cache[grant, access]
}

// grant is what an access token is for.
type grant struct{ tokenURL, clientID, scope string }

type access struct {
	token string
	until calendar.Time
}

func newServices(c client, keyring Keyring, now func() calendar.Time) services {
	return services{client: c, keyring: keyring, now: now, accesses: cache.New[grant, access](accessesBytesMax)}
}

// call is client.call with an access token. If the platform no longer takes the one that is kept, it tries a new one.
func (s services) call(ctx context.Context, p d1.Platform, scope, service string, r effect.Request) (effect.Response, error) {
	wanted := grant{tokenURL: p.TokenURL, clientID: p.ClientID, scope: scope}
	callWith := func(a access) (effect.Response, error) {
		r.Header["Authorization"] = "Bearer " + a.token
		response, err := s.client.call(ctx, service, r)
		if response.Status == http.StatusUnauthorized {
			s.accesses.Delete(wanted)
		}
		return response, err
	}
	if kept, _ := s.accesses.Get(wanted); s.now() < kept.until {
		if response, err := callWith(kept); response.Status != http.StatusUnauthorized {
			return response, err
		}
	}
	fresh, err := s.askForAccess(ctx, wanted)
	if err != nil {
		return effect.Response{}, err
	}
	s.accesses.Put(wanted, fresh, len(fresh.token)+len(wanted.tokenURL))
	return callWith(fresh)
}

func (s services) askForAccess(ctx context.Context, g grant) (access, error) {
	assertion, err := s.keyring.sign(ctx, object{"iss": g.clientID, "sub": g.clientID, "aud": g.tokenURL})
	if err != nil {
		return access{}, err
	}
	request := url.Values{
		"grant_type":            {"client_credentials"},
		"client_assertion_type": {"urn:ietf:params:oauth:client-assertion-type:jwt-bearer"},
		"client_assertion":      {assertion},
		"scope":                 {g.scope},
	}
	granted, err := s.client.callForJSON(ctx, tokenService, effect.Request{
		Method: http.MethodPost,
		URL:    g.tokenURL,
		Header: headers{"Content-Type": "application/x-www-form-urlencoded"},
		Body:   []byte(request.Encode()),
	})
	if err != nil {
		return access{}, err
	}
	token := granted.Get("access_token").Str
	if token == "" {
		return access{}, &callError{service: tokenService, problem: "gave no access_token"}
	}
	seconds := min(cmp.Or(granted.Get("expires_in").Int(), accessSecondsMax), accessSecondsMax)
	return access{token: token, until: s.now().Add(calendar.Duration(seconds)*calendar.Second - accessMargin)}, nil
}
