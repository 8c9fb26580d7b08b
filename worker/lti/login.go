package lti

import (
	"crypto/rand"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"stepwell/d1"
	"stepwell/domain/calendar"
	"stepwell/domain/fault"
	"stepwell/domain/wording"
)

// loginLifetime is how long a platform has to answer a login with a launch.
const loginLifetime = 10 * calendar.Minute

// login is what a launch must know of the login that it answers. It travels sealed as the state, so nothing is stored.
type login struct {
	Platform  string        `json:"platform"`
	Nonce     string        `json:"nonce"`
	ExpiresAt calendar.Time `json:"expiresAt"`
	// Proof is given only to the browser that logged in, so that nobody can make another's browser finish their launch.
	Proof string `json:"proof"`
	// Storage names the platform's frame that may hold the proof in place of a cookie.
	Storage string `json:"storage,omitempty"`
}

// Login sends the browser on to the platform that has sent it here.
func (t *Tool) Login(v *Visit) (Response, error) {
	for _, name := range []string{"iss", "login_hint", "target_link_uri"} {
		if v.Params.Get(name) == "" {
			return Response{}, invalid("the login has no %s", name)
		}
	}
	platform, err := t.platformOfLogin(v)
	if err != nil {
		return Response{}, err
	}
	l := login{Platform: platform.ID, Nonce: rand.Text(), Proof: rand.Text(), ExpiresAt: t.now().Add(loginLifetime)}
	if target := v.Params.Get("lti_storage_target"); v.mayBeInFrame() && len(target) <= labelRunesMax {
		l.Storage = target
	}
	next, err := t.authRequest(v, platform, l)
	if err != nil {
		return Response{}, err
	}
	response := redirect(next)
	if v.isInFrame() || l.Storage != "" {
		response = t.loginPage(v, platform, l, next)
	}
	response.Cookies = l.cookies(v, int(loginLifetime/calendar.Second))
	return response, nil
}

// platformOfLogin goes by the deployment if the login has no client id, since all of Canvas's schools share one issuer.
func (t *Tool) platformOfLogin(v *Visit) (d1.Platform, error) {
	issuer, clientID := v.Params.Get("iss"), v.Params.Get("client_id")
	found, err := t.Registry.db.OfIssuer(v.Context(), issuer, clientID)
	if err != nil {
		return d1.Platform{}, err
	}
	if len(found) == 0 {
		return d1.Platform{}, fault.New(fault.NotFound, unknownPlatform,
			"no platform has the issuer %s and the client id %s", quoteLong(issuer), fault.Quote(clientID))
	}
	if len(found) > 1 {
		deployment := v.Params.Get("lti_deployment_id")
		found = slices.DeleteFunc(found, func(p d1.Platform) bool { return !slices.Contains(p.DeploymentIDs, deployment) })
	}
	if len(found) != 1 {
		return d1.Platform{}, invalid("several platforms have the issuer %s, so the login needs a client_id", quoteLong(issuer))
	}
	return found[0], nil
}

func (t *Tool) authRequest(v *Visit, platform d1.Platform, l login) (string, error) {
	address, err := url.Parse(platform.AuthURL)
	if err != nil {
		return "", err
	}
	query := address.Query()
	maps.Copy(query, url.Values{
		"scope":         {"openid"},
		"response_type": {"id_token"},
		"response_mode": {"form_post"},
		"prompt":        {"none"},
		"client_id":     {platform.ClientID},
		"redirect_uri":  {t.addressOf(v, launchPath)},
		"state":         {t.secrets.seal(forLogin, l)},
		"nonce":         {l.Nonce},
		"login_hint":    {v.Params.Get("login_hint")},
	})
	if hint, given := v.Params["lti_message_hint"]; given {
		query["lti_message_hint"] = hint[:1]
	}
	address.RawQuery = query.Encode()
	return address.String(), nil
}

// loginPage goes on only once the proof is kept, in a cookie or by the platform. Failing both, it
// offers the same login in a new window, while the platform's hints are still unused.
func (t *Tool) loginPage(v *Visit, platform d1.Platform, l login, next string) Response {
	voice := v.voice()
	again := maps.Clone(v.Params)
	again.Del("lti_storage_target")
	script := l.storageFields(platform)
	maps.Copy(script, fields{"step": "login", "proof": l.Proof, "next": next})
	content := tag(`<p id="waiting">%s</p><div id="offer" hidden><p>%s</p><a href="%s" target="_blank" rel="noopener">%s</a></div>`,
		voice.Say(wording.LTIOpening), voice.Say(wording.LTINeedsWindow), loginPath+"?"+again.Encode(), voice.Say(wording.LTIOpenWindow))
	return page{
		voice:   voice,
		heading: "Stepwell",
		content: content,
		script:  script,
		framers: framersOf(platform),
	}.respond(http.StatusOK)
}

// key names the proof where it is kept. Each login has its own, since a page may hold several frames.
func (l login) key() string { return "stepwell-" + l.Nonce }

func (l login) storageFields(platform d1.Platform) fields {
	return fields{"key": l.key(), "target": l.Storage, "origin": originOf(platform.AuthURL)}
}

// cookies hold the proof for so many seconds, or remove it for a negative number. The login page reads them, to learn if they were kept.
func (l login) cookies(v *Visit, seconds int) []*http.Cookie {
	secure := &http.Cookie{
		Name:        "__Host-" + l.key(),
		Value:       l.Proof,
		Path:        "/",
		MaxAge:      seconds,
		Secure:      true,
		SameSite:    http.SameSiteNoneMode,
		Partitioned: true,
	}
	if strings.HasPrefix(v.origin(), "https:") {
		return []*http.Cookie{secure}
	}
	// Under make dev there is no TLS, and only some clients then keep a secure cookie.
	return []*http.Cookie{secure, {Name: l.key(), Value: l.Proof, Path: "/", MaxAge: seconds}}
}

func (l login) isProvedByCookie(v *Visit) bool {
	return slices.ContainsFunc(l.cookies(v, 0), func(set *http.Cookie) bool {
		sent, err := v.Cookie(set.Name)
		return err == nil && sent.Value == l.Proof
	})
}
