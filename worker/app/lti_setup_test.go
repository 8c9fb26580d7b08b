package app_test

import (
	"crypto/x509"
	"encoding/base64"
	"maps"
	"net/url"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"stepwell/domain/calendar"
	"stepwell/worker/effect"
)

func TestPlatformsAreListedChangedAndRemoved(t *testing.T) {
	t.Parallel()
	m := withLMS(t)
	ann := m.arrive()
	wantRefusal(t, m.call(adminToken, "POST", platformsPath, m.registration()), 409, "platform_exists")
	for path, change := range map[string]obj{
		"authUrl":       {"authUrl": "https://a.example.org;b/"},
		"tokenUrl":      {"tokenUrl": "http://lms.example.org/token"},
		"jwksUrl":       {"jwksUrl": "https://localhost/jwks"},
		"courses":       {"courses": []string{}},
		"deploymentIds": {"deploymentIds": []string{}},
		"origins[0]":    {"origins": []string{"https://*.example.org"}},
	} {
		sent := m.registration()
		maps.Copy(sent, change)
		want(t, m.call(adminToken, "POST", platformsPath, sent), "errors.#.path", `["`+path+`"]`)
	}

	m.admin("DELETE", platformsPath+"/"+m.id, nil)
	wantRefusal(t, m.call(adminToken, "PUT", platformsPath+"/"+m.id, m.registration()), 404, "platform_not_found")
	m.admin("POST", platformsPath, m.registration())
	first := m.registration()
	m.issuer = "https://moved.example.org"
	m.admin("PUT", platformsPath+"/"+m.id, m.registration())
	if again := m.arrive(); again.id != ann.id {
		t.Errorf("a platform that was registered again and then moved knows %s as %s", ann.id, again.id)
	}
	m.admin("POST", platformsPath, first)
	wantRefusal(t, m.call(adminToken, "PUT", platformsPath+"/"+m.id, first), 409, "platform_exists")
	want(t, m.all(platformsPath+"?limit=1"), "#", "2")
}

func (p *platform) toolKeyIDs() []string {
	var ids []string
	for _, id := range p.admin("GET", "/v1/lti/jwks", nil).Get("keys.#.kid").Array() {
		ids = append(ids, id.Str)
	}
	return ids
}

func TestTheToolsKeyRotatesWithAnOverlap(t *testing.T) {
	t.Parallel()
	m := withLMS(t)
	old := m.toolKeyIDs()
	m.admin("POST", "/v1/lti/keys", nil)
	both := m.toolKeyIDs()
	m.pass(2 * calendar.Hour)
	if last := m.toolKeyIDs(); len(both) != 2 || both[1] != old[0] || len(last) != 1 || last[0] != both[0] {
		t.Errorf("the keys were %v, then %v and then %v", old, both, last)
	}
	m.arrive(m.graded("quiz", "comparing")).quiz("comparing", rightComparing)
	m.pass(minute)
	m.wantGrade("quiz", "u1", "100")
}

func TestTheToolsKeyIsSealedAndOutlastsARotationOfTheSecret(t *testing.T) {
	t.Parallel()
	p := newPlatform(t, nil)
	p.wantCheck("lti", "off", "")
	first := p.toolKeyIDs()[0]
	private, _ := x509.MarshalPKCS8PrivateKey(rsaKeys()[0])
	sealed, _ := base64.RawURLEncoding.DecodeString(p.all("/v1/school/tables/lti_keys").Get("0.sealed").Str)
	if len(sealed) == 0 || strings.Contains(string(sealed), base64.StdEncoding.EncodeToString(private)) {
		t.Error("a backup lacks the private key, or gives it away")
	}

	setSecrets := func(current, previous string) {
		p.settings["TOKEN_SECRET"], p.settings["TOKEN_SECRET_PREVIOUS"] = strings.Repeat(current, 32), strings.Repeat(previous, 32)
		p.restart()
	}
	setSecrets("t", "s")
	if err := p.sweep(); err != nil {
		t.Fatal(err)
	}
	setSecrets("t", "")
	if p.toolKeyIDs()[0] != first {
		t.Error("the key was lost in an orderly rotation")
	}
	setSecrets("u", "")
	if p.toolKeyIDs()[0] == first {
		t.Error("a key that nothing opens was not replaced")
	}
}

// offerRegistration has the platform take dynamic registrations. It returns where the last one is kept.
func (m *lms) offerRegistration(deployment any) *gjson.Result {
	sent := new(gjson.Result)
	m.intercept = func(path string, r effect.Request) *effect.Response {
		switch {
		case path != "/configuration" && path != "/register":
			return nil
		case r.Header["Authorization"] != "Bearer once":
			return says(401, nil)
		case path == "/configuration":
			return says(200, obj{
				"issuer": m.issuer, "authorization_endpoint": m.url + "/auth", "token_endpoint": m.url + "/token",
				"jwks_uri": m.url + "/jwks", "registration_endpoint": m.url + "/register",
			})
		}
		*sent = gjson.ParseBytes(r.Body)
		return says(201, obj{"client_id": m.clientID, ltiSpec + "lti-tool-configuration": obj{"deployment_id": deployment}})
	}
	return sent
}

func (m *lms) register(invitation, token string) webPage {
	query := url.Values{"openid_configuration": {m.url + "/configuration"}, "registration_token": {token}}
	return m.newBrowser().open(invitation+"&"+query.Encode(), nil)
}

func (p *platform) invitePlatform() string {
	return p.admin("POST", "/v1/lti/invitations", obj{"courses": []string{"fractions"}}).Get("url").Str
}

func TestAPlatformRegistersItselfOnceByInvitation(t *testing.T) {
	t.Parallel()
	p := newPlatform(t, nil)
	p.publish(nil)
	m := p.newLMS("moodle")
	sent := m.offerRegistration("1")
	invitation, late := p.invitePlatform(), p.invitePlatform()

	wantPage(t, m.register(toolURL+"/v1/lti/register?invitation=made-up", "once"), 403, "invitation")
	if len(m.calls) > 0 {
		t.Errorf("with no invitation, the tool called %v", m.calls)
	}
	wantPage(t, p.newBrowser().open(invitation, nil), 400, "paste it")
	wantPage(t, m.register(invitation, "wrong"), 400, "HTTP 401")
	m.issuer = "https://another.example.org"
	wantPage(t, m.register(invitation, "once"), 400, "not on the host")
	m.issuer = m.url

	wantPage(t, m.register(invitation, "once"), 200, `data-step="close"`)
	want(t, sent, "[initiate_login_uri,redirect_uris,token_endpoint_auth_method]",
		`["`+toolURL+`/v1/lti/login",["`+toolURL+`/v1/lti/launch"],"private_key_jwt"]`)
	want(t, p.all(platformsPath), "#.[deploymentIds,courses]", `[[["1"],["fractions"]]]`)
	m.arrive()
	wantPage(t, m.register(invitation, "once"), 403, "used up")
	wantPage(t, m.register(late, "once"), 409, "registered already")
	p.pass(7 * day)
	wantPage(t, m.register(late, "once"), 403, "expired")
}

func TestCanvasIsHeldToTheDeploymentOfItsFirstLaunch(t *testing.T) {
	t.Parallel()
	p := newPlatform(t, nil)
	p.publish(nil)
	m := p.newLMS("school")
	m.issuer = "https://canvas.instructure.com"
	m.offerRegistration(nil)
	wantPage(t, m.register(p.invitePlatform(), "once"), 200, "is registered")
	m.arrive()
	wantPage(t, m.launch(obj{ltiClaim + "deployment_id": "2"}), 403, "deployment_id")
}

func (m *lms) deepLinking(changes obj) obj {
	settings := obj{"deep_link_return_url": m.url + "/return?a=1&b=2", "accept_types": []string{"ltiResourceLink"}, "data": "kept"}
	maps.Copy(settings, changes)
	return obj{
		ltiClaim + "message_type":                      "LtiDeepLinkingRequest",
		ltiClaim + "resource_link":                     nil,
		ltiClaim + "custom":                            nil,
		ltiSpec + "lti-dl/claim/deep_linking_settings": settings,
	}
}

// press posts a page's form with these fields, which come in pairs.
func (m *lms) press(page webPage, pairs ...string) webPage {
	form := url.Values{"choice": {page.after(`name="choice" value=`)}}
	for i := 0; i < len(pairs); i += 2 {
		form.Set(pairs[i], pairs[i+1])
	}
	return m.newBrowser().open(toolURL+page.after("action="), form)
}

// itemsOf checks the answer that a page posts to the platform.
func (m *lms) itemsOf(page webPage) gjson.Result {
	m.t.Helper()
	claims, err := m.readJWT(page.after(`name="JWT" value=`), m.issuer)
	at := func(name string) gjson.Result { return claims.Get(gjson.Escape(ltiSpec + name)) }
	isProper := at("lti/claim/message_type").Str == "LtiDeepLinkingResponse" && at("lti/claim/deployment_id").Str == "1" &&
		at("lti/claim/version").Str == "1.3.0" && at("lti-dl/claim/data").Str == "kept" && claims.Get("nonce").Str != ""
	if err != nil || !isProper || page.after("action=") != m.url+"/return?a=1&b=2" {
		m.t.Fatalf("%v: %s in %s", err, claims.Raw, page.Body)
	}
	return at("lti-dl/claim/content_items")
}

func TestATeacherPicksTheCourseOrATaskByDeepLinking(t *testing.T) {
	t.Parallel()
	m := withLMS(t, with("tasks", "adding", obj{"title": "<i>Adding</i>"}))
	m.enrolIn("art", "cy", obj{"name": "Cy"})
	offer := m.launch(asTeacher, m.deepLinking(nil))
	if wantPage(t, offer, 200, "<i>Adding</i>"); strings.Contains(offer.Body.String(), "<i>") {
		t.Error("a title became markup")
	}
	want(t, m.itemsOf(m.press(offer, "course", "fractions", "task", "comparing")), "#.[type,title,url,custom,lineItem.scoreMaximum]",
		`[["ltiResourceLink","Comparing","`+toolURL+`/v1/lti/launch",{"course":"fractions","task":"comparing"},100]]`)
	want(t, m.itemsOf(m.press(offer, "course", "fractions", "task", "")), "#.[title,custom]", `[["Fractions",{"course":"fractions"}]]`)
	want(t, m.itemsOf(m.press(offer, "cancel", "")), "@this", "[]")

	wantPage(t, m.press(offer, "course", "art", "task", ""), 403, "not registered for")
	wantPage(t, m.press(offer, "choice", m.login(m.newBrowser()).Get("state")), 400, "not one of ours")
	wantPage(t, m.launch(m.deepLinking(nil)), 403, "may add a link")
	wantPage(t, m.launch(asTeacher, m.deepLinking(obj{"deep_link_return_url": "javascript:void(0)"})), 400, "return_url")
	wantPage(t, m.launch(asTeacher, m.deepLinking(obj{"accept_types": []string{"file"}})), 400, "takes no ltiResourceLink")
	m.pass(calendar.Hour)
	wantPage(t, m.press(offer, "cancel", ""), 400, "run out")

	widened := m.registration()
	widened["courses"] = []string{"art", "fractions", "unwritten"}
	m.admin("PUT", platformsPath+"/"+m.id, widened)
	courses := m.launch(inRoles("membership#ContentDeveloper"), m.deepLinking(nil))
	wantPage(t, courses, 200, "Which course")
	wantPage(t, m.press(courses, "course", "fractions"), 200, "The whole course")
}

func TestStaffFetchARosterPageByPage(t *testing.T) {
	t.Parallel()
	m := withLMS(t)
	ann := m.arrive()
	teacher := m.launch(asTeacher, obj{
		ltiClaim + "context":                        obj{"id": "7", "title": "Class 5b"},
		ltiSpec + "lti-nrps/claim/namesroleservice": obj{"context_memberships_url": m.url + "/members"},
	}).token()
	classes := m.ok(m.call(teacher, "GET", coursePath+"/lti/classes", nil))
	want(t, classes, "items.#.title", `["Class 5b"]`)
	fetchAs := func(token string) reply {
		return m.call(token, "POST", coursePath+"/lti/classes/"+classes.Get("items.0.id").Str+"/enrolments", nil)
	}

	student := []string{lisRoles + "membership#Learner"}
	bo := obj{"user_id": "u2", "name": "Bo", "roles": student}
	pages := map[string][]obj{
		"/members": {{"user_id": "u1", "roles": student}, bo, {"user_id": "t1", "roles": []string{"Instructor"}}},
		"/members?page=2,3": {
			bo,
			{"user_id": "u3", "roles": []string{"Learner"}},
			{"user_id": "u4", "roles": student, "status": "Inactive"},
		},
	}
	links := map[string]string{"/members": `<` + m.url + `/members>; rel="first", <` + m.url + `/members?page=2,3>; rel="next"`}
	m.intercept = func(path string, r effect.Request) *effect.Response {
		if pages[path] == nil || m.scopes[r.Header["Authorization"]] != nrpsScope || !strings.Contains(r.Header["Accept"], "nrps.v2") {
			return nil
		}
		response := says(200, obj{"members": pages[path]})
		response.Header.Set("Link", links[path])
		return response
	}
	want(t, m.ok(fetchAs(teacher)), "[status,counts]", `["done",{"created":2}]`)
	want(t, ann.get(""), "profile.name", `"Ann Roe"`)
	bo["name"] = "Bo Lee"
	want(t, m.ok(fetchAs(teacher)), "counts", `{"changed":1}`)
	want(t, m.arrive(obj{"sub": "u2"}).get(""), "profile.name", `"Bo Lee"`)

	wantRefusal(t, fetchAs(m.invite(adminToken, coursePath, "mia", obj{"role": "mentor", "groups": []string{"Lions"}})), 403, "forbidden")
	for next, words := range map[string]string{"/members": "read already", "https://other.example.org/": "another host", "/gone": "HTTP 404"} {
		links["/members?page=2,3"] = "<" + next + ">; rel=next"
		if refused := fetchAs(teacher); refused.status != 409 || !strings.Contains(refused.Get("detail").Str, words) {
			t.Errorf("a link to %s gave %s", next, refused.Raw)
		}
	}
}
