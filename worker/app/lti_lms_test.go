package app_test

import (
	"crypto/rsa"
	"encoding/json"
	"fmt"
	"html"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"
	"github.com/tidwall/gjson"

	"stepwell/domain/encode"
	"stepwell/worker/effect"
	"stepwell/worker/lti"
)

const (
	toolURL   = "https://example.com"
	ltiSpec   = "https://purl.imsglobal.org/spec/"
	ltiClaim  = ltiSpec + "lti/claim/"
	agsClaim  = ltiSpec + "lti-ags/claim/endpoint"
	agsScope  = ltiSpec + "lti-ags/scope/score"
	nrpsScope = ltiSpec + "lti-nrps/scope/contextmembership.readonly"
	lisRoles  = "http://purl.imsglobal.org/vocab/lis/v2/"

	platformsPath = "/v1/lti/platforms"
)

// lms is a learning system that is as strict as the strictest of Moodle, Canvas and Open edX on each point.
type lms struct {
	*platform
	id, url, issuer, clientID string
	key                       *rsa.PrivateKey
	keyID                     string
	// toolKeys is the tool's key set. It is read again only for an unknown kid.
	toolKeys lti.KeySet

	// scopes holds the access tokens that are valid.
	scopes map[string]string
	// scores holds the last that was taken, by the name of the column and the user.
	scores map[string]gjson.Result
	// calls counts the requests by path.
	calls map[string]int
	// intercept, if set, may answer a request in place of the platform.
	intercept func(path string, r effect.Request) *effect.Response
}

// withLMS returns a school that has the fractions course, and a platform that may launch it.
func withLMS(t *testing.T, edit ...func(obj)) *lms {
	t.Helper()
	p := newPlatform(t, nil)
	p.publish(nil, edit...)
	return p.addLMS("lms", nil)
}

// newLMS puts a platform on the network at https://NAME.example.org.
func (p *platform) newLMS(name string) *lms {
	m := &lms{
		platform: p, url: "https://" + name + ".example.org", clientID: "client-" + name, key: rsaKeys()[2], keyID: "first",
		scopes: map[string]string{}, scores: map[string]gjson.Result{}, calls: map[string]int{},
	}
	m.issuer = m.url
	others := p.fetch
	p.fetch = func(r effect.Request) (effect.Response, error) {
		if !m.hosts(r) {
			return others(r)
		}
		return m.answer(r), nil
	}
	return m
}

func (p *platform) addLMS(name string, changes obj) *lms {
	p.t.Helper()
	m := p.newLMS(name)
	registration := m.registration()
	maps.Copy(registration, changes)
	added := p.admin("POST", platformsPath, registration)
	m.id, m.issuer = added.Get("id").Str, added.Get("issuer").Str
	return m
}

func (m *lms) registration() obj {
	return obj{
		"issuer": m.issuer, "clientId": m.clientID, "deploymentIds": []string{"1"}, "courses": []string{"fractions"},
		"authUrl": m.url + "/auth?site=1", "tokenUrl": m.url + "/token", "jwksUrl": m.url + "/jwks",
	}
}

func (m *lms) hosts(r effect.Request) bool { return strings.HasPrefix(r.URL, m.url+"/") }

func says(status int, body any) *effect.Response {
	return &effect.Response{Status: status, Header: http.Header{}, Body: encode.JSON(body)}
}

func (m *lms) answer(r effect.Request) effect.Response {
	path := strings.TrimPrefix(r.URL, m.url)
	m.calls[path]++
	if r.Header["User-Agent"] == "" {
		return *says(403, "Canvas demands a User-Agent")
	}
	if m.intercept != nil {
		if response := m.intercept(path, r); response != nil {
			return *response
		}
	}
	switch column, isScore := strings.CutSuffix(path, "/scores?type_id=1"); {
	case path == "/jwks":
		public := publicHalf(m.key)
		return *says(200, obj{"keys": []obj{{"kty": "EC", "kid": m.keyID}, {"kty": "RSA", "kid": m.keyID, "n": public.N, "e": public.E}}})
	case path == "/token":
		return *m.grantAccess(r)
	case isScore:
		return *m.takeScore(strings.TrimPrefix(column, "/columns/"), r)
	default:
		return *says(404, nil)
	}
}

func (m *lms) readToolKeys() {
	if keys := m.call("", "GET", "/v1/lti/jwks", nil); keys.status == http.StatusOK {
		_ = json.Unmarshal([]byte(keys.Raw), &m.toolKeys)
	}
}

// readJWT checks what the tool has signed.
func (m *lms) readJWT(text, audience string) (gjson.Result, error) {
	findKey := func(token *jwt.Token) (any, error) {
		isIt := func(k lti.PublicKey) bool {
			return k.ID == token.Header["kid"] && k.Algorithm == "RS256" && k.Use == "sig"
		}
		if !slices.ContainsFunc(m.toolKeys.Keys, isIt) {
			m.readToolKeys()
		}
		if i := slices.IndexFunc(m.toolKeys.Keys, isIt); i >= 0 {
			return rsaKeyOf(m.toolKeys.Keys[i])
		}
		return nil, jwt.ErrInvalidKey
	}
	// Its clock is a little behind, and it takes no token from the future.
	clock := func() time.Time { return m.now.Std().Add(-5 * time.Second) }
	token, err := jwt.Parse(text, findKey, jwt.WithValidMethods([]string{"RS256"}), jwt.WithIssuer(m.clientID), jwt.WithAudience(audience),
		jwt.WithExpirationRequired(), jwt.WithIssuedAt(), jwt.WithTimeFunc(clock))
	if err != nil {
		return gjson.Result{}, err
	}
	return gjson.ParseBytes(encode.JSON(token.Claims)), nil
}

func (m *lms) grantAccess(r effect.Request) *effect.Response {
	form, _ := url.ParseQuery(string(r.Body))
	claims, err := m.readJWT(form.Get("client_assertion"), m.url+"/token")
	isProper := form.Get("grant_type") == "client_credentials" && strings.HasSuffix(form.Get("client_assertion_type"), ":jwt-bearer")
	if err != nil || !isProper || claims.Get("sub").Str != m.clientID || claims.Get("jti").Str == "" {
		return says(400, obj{"error": "invalid_client"})
	}
	token := claims.Get("jti").Str
	m.scopes["Bearer "+token] = form.Get("scope")
	return says(200, obj{"access_token": token, "expires_in": 3600})
}

func (m *lms) takeScore(column string, r effect.Request) *effect.Response {
	score := gjson.ParseBytes(r.Body)
	key := column + "/" + score.Get("userId").Str
	at := score.Get("timestamp")
	// Inputs of one instant are a millisecond apart.
	isAhead := at.Time().After(m.now.Add(100).Std())
	switch {
	case m.scopes[r.Header["Authorization"]] != agsScope:
		return says(401, nil)
	case r.Header["Content-Type"] != "application/vnd.ims.lis.v1.score+json" || !strings.Contains(at.Str, ".") || isAhead:
		m.t.Errorf("at %v, a malformed score: %s", m.now, r.Body)
		return says(400, nil)
	case at.Time().Unix() <= m.scores[key].Get("timestamp").Time().Unix():
		return says(409, nil)
	}
	m.scores[key] = score
	return says(200, nil)
}

// grade returns a user's grade out of 100, or "none".
func (m *lms) grade(column, user string) string {
	score := m.scores[column+"/"+user]
	if score.Get("gradingProgress").Str != "FullyGraded" {
		return "none"
	}
	return fmt.Sprintf("%.4g", 100*score.Get("scoreGiven").Num/score.Get("scoreMaximum").Num)
}

func (m *lms) wantGrade(column, user, grade string) {
	m.t.Helper()
	if got := m.grade(column, user); got != grade {
		m.t.Errorf("%s has %s in the column %s, want %s", user, got, column, grade)
	}
}

// browser keeps cookies, unless its jar is nil.
type browser struct {
	*platform
	jar    map[string]string
	header map[string]string
}

func (p *platform) newBrowser() *browser {
	return &browser{platform: p, jar: map[string]string{}, header: map[string]string{}}
}

type webPage struct{ *httptest.ResponseRecorder }

// open posts the form if there is one.
func (b *browser) open(address string, form url.Values) webPage {
	request := httptest.NewRequest(http.MethodGet, address, nil)
	if form != nil {
		request = httptest.NewRequest(http.MethodPost, address, strings.NewReader(form.Encode()))
	}
	for name, value := range b.header {
		request.Header.Set(name, value)
	}
	for name, value := range b.jar {
		request.AddCookie(&http.Cookie{Name: name, Value: value})
	}
	page := webPage{httptest.NewRecorder()}
	b.invocation(address, func() { b.app.Handler.ServeHTTP(page, request) })
	for _, line := range page.Header().Values("Set-Cookie") {
		if cookie, _ := http.ParseSetCookie(line); cookie.MaxAge < 0 {
			delete(b.jar, cookie.Name)
		} else if b.jar != nil {
			b.jar[cookie.Name] = cookie.Value
		}
	}
	return page
}

// after returns the value of the attribute that ends a piece of the page, such as `data-next=`.
func (w webPage) after(piece string) string {
	found := regexp.MustCompile(regexp.QuoteMeta(piece) + `"([^"]*)"`).FindStringSubmatch(w.Body.String())
	if found == nil {
		return ""
	}
	return html.UnescapeString(found[1])
}

// landing returns where a launch has led, and what is in the fragment.
func (w webPage) landing() (address string, fragment url.Values) {
	address, rest, _ := strings.Cut(w.Header().Get("Location"), "#")
	fragment, _ = url.ParseQuery(rest)
	return address, fragment
}

func (w webPage) token() string {
	_, fragment := w.landing()
	return fragment.Get("token")
}

func subjectOf(token string) string {
	var claims jwt.RegisteredClaims
	_, _, _ = jwt.NewParser().ParseUnverified(token, &claims)
	return claims.Subject
}

func wantPage(tb testing.TB, w webPage, status int, words string) {
	tb.Helper()
	isPage := strings.HasPrefix(w.Header().Get("Content-Type"), "text/html")
	if text := html.UnescapeString(w.Body.String()); w.Code != status || !isPage || !strings.Contains(text, words) {
		tb.Errorf("got %d %s, want a page of %d with %q", w.Code, text, status, words)
	}
}

func (m *lms) loginParams() url.Values {
	return url.Values{"iss": {m.issuer}, "client_id": {m.clientID}, "login_hint": {"who"}, "target_link_uri": {toolURL + "/v1/lti/launch"}}
}

// login returns the query with which the browser comes back to the platform.
func (m *lms) login(b *browser) url.Values {
	return queryOf(b.open(toolURL+"/v1/lti/login", m.loginParams()).Header().Get("Location"))
}

func queryOf(address string) url.Values {
	_, query, _ := strings.Cut(address, "?")
	values, _ := url.ParseQuery(query)
	return values
}

// claims returns a learner's launch of the whole course, with changes. A change to nil takes the claim out.
func (m *lms) claims(asked url.Values, changes ...obj) jwt.MapClaims {
	now := m.now.Std().Unix()
	claims := jwt.MapClaims{
		"iss": m.issuer, "aud": m.clientID, "sub": "u1", "name": "Ann Roe", "iat": now, "exp": now + 60, "nonce": asked.Get("nonce"),
		ltiClaim + "version":         "1.3.0",
		ltiClaim + "message_type":    "LtiResourceLinkRequest",
		ltiClaim + "deployment_id":   "1",
		ltiClaim + "target_link_uri": toolURL + "/v1/lti/launch",
		ltiClaim + "resource_link":   obj{"id": "link"},
		ltiClaim + "roles":           []string{lisRoles + "membership#Learner"},
		ltiClaim + "custom":          obj{"course": "fractions"},
	}
	for _, change := range changes {
		maps.Copy(claims, change)
	}
	maps.DeleteFunc(claims, func(_ string, value any) bool { return value == nil })
	return claims
}

// answerLogin returns the form that the platform has the browser post.
func (m *lms) answerLogin(asked url.Values, changes ...obj) url.Values {
	token := jwt.NewWithClaims(jwt.SigningMethodRS256, m.claims(asked, changes...))
	token.Header["kid"] = m.keyID
	signed, err := token.SignedString(m.key)
	if err != nil {
		m.t.Fatal(err)
	}
	return url.Values{"state": {asked.Get("state")}, "id_token": {signed}}
}

func (b *browser) postLaunch(form url.Values) webPage { return b.open(toolURL+"/v1/lti/launch", form) }

func (m *lms) launch(changes ...obj) webPage {
	b := m.newBrowser()
	return b.postLaunch(m.answerLogin(m.login(b), changes...))
}

// arrive returns the learner whom a launch lets in.
func (m *lms) arrive(changes ...obj) *learner {
	m.t.Helper()
	page := m.launch(changes...)
	if page.Code != http.StatusFound {
		m.t.Fatalf("%d %s", page.Code, page.Body)
	}
	id := subjectOf(page.token())
	return &learner{platform: m.platform, id: id, path: coursePath + "/learners/" + id, token: page.token()}
}

// graded is the change for a link that has a column of this name, and opens a task or else the whole course.
func (m *lms) graded(column, task string) obj {
	return obj{
		ltiClaim + "resource_link": obj{"id": "link to " + task},
		ltiClaim + "custom":        obj{"course": "fractions", "task": task},
		agsClaim:                   obj{"scope": []string{agsScope}, "lineitem": m.url + "/columns/" + column + "?type_id=1"},
	}
}

func inRoles(roles ...string) obj {
	full := []string{}
	for _, role := range roles {
		if strings.Contains(role, "#") {
			role = lisRoles + role
		}
		full = append(full, role)
	}
	return obj{ltiClaim + "roles": full}
}

var asTeacher = obj{"sub": "t1", "name": "Tess", ltiClaim + "roles": []string{lisRoles + "membership#Instructor"}}
