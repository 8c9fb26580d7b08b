package app_test

import (
	"maps"
	"net/url"
	"strings"
	"testing"

	"github.com/golang-jwt/jwt/v5"

	"stepwell/domain/calendar"
	"stepwell/worker/effect"
)

func TestAFirstLaunchEnrolsTheLearnerAndALaterOneWritesNothingOfTheirs(t *testing.T) {
	t.Parallel()
	m := withLMS(t)
	b := m.newBrowser()
	params := m.loginParams()
	params.Set("lti_message_hint", `{"a": "b&c"}`)
	asked := queryOf(b.open(toolURL+"/v1/lti/login?"+params.Encode(), nil).Header().Get("Location"))
	for name, value := range map[string]string{
		"site": "1", "scope": "openid", "response_type": "id_token", "response_mode": "form_post", "prompt": "none", "client_id": m.clientID,
		"redirect_uri": toolURL + "/v1/lti/launch", "login_hint": "who", "lti_message_hint": `{"a": "b&c"}`,
	} {
		if asked.Get(name) != value {
			t.Errorf("%s is %q, want %q", name, asked.Get(name), value)
		}
	}
	person := obj{"name": "Ann\nRoe", "email": "ann@example.org", ltiClaim + "launch_presentation": obj{"locale": "vi_VN"}}
	address, fragment := b.postLaunch(m.answerLogin(asked, person, m.graded("a", "comparing"))).landing()
	if address != toolURL+"/" || fragment.Get("course") != "fractions" || fragment.Get("at") != "#/task/comparing" || len(b.jar) > 0 {
		t.Errorf("the launch led to %s with %v, and left the cookies %v", address, fragment, b.jar)
	}
	token := fragment.Get("token")
	me := m.ok(m.call(token, "GET", coursePath+"/learners/"+subjectOf(token), nil))
	want(t, me, "profile.[name,email,locale]", `["Ann Roe","ann@example.org","vi-VN"]`)

	m.object(subjectOf(token)).fail = func(statement string, _ []any) error {
		if !strings.HasPrefix(strings.TrimSpace(statement), "SELECT") {
			t.Errorf("a second launch ran %s", statement)
		}
		return nil
	}
	if again := m.arrive(m.graded("a", "comparing")); again.id != subjectOf(token) {
		t.Errorf("%s came back as %s", subjectOf(token), again.id)
	}
}

func TestALaunchNeedsNoNameOrGoodAddress(t *testing.T) {
	t.Parallel()
	m := withLMS(t)
	want(
		t,
		m.arrive(obj{"name": nil, "given_name": "Bo", "family_name": "Lee", "email": "no one"}).get(""),
		"profile.[name,email]",
		`["Bo Lee"]`,
	)
	nameless := m.arrive(obj{"name": nil, "sub": strings.Repeat("é", 255)})
	want(t, nameless.get(""), "profile.name", `"`+nameless.id+`"`)
}

func TestABadLaunchSaysWhyAndChangesNothing(t *testing.T) {
	t.Parallel()
	m := withLMS(t)
	m.enrolIn("art", "cy", obj{"name": "Cy"})
	before := m.dumpD1()
	now := m.now.Std().Unix()
	for _, c := range []struct {
		change obj
		status int
		words  string
	}{
		{obj{"iss": m.issuer + "/"}, 400, "iss"},
		{obj{"aud": "another"}, 400, "aud"},
		{obj{"aud": []string{m.clientID, "another"}, "azp": m.clientID}, 400, "aud"},
		{obj{"aud": nil}, 400, "aud"},
		{obj{"azp": "another"}, 400, "azp"},
		{obj{"nonce": "another"}, 400, "nonce"},
		{obj{"exp": now - 31}, 400, "has expired"},
		{obj{"exp": nil}, 400, "exp and iat"},
		{obj{"iat": now + 600}, 400, "in the future"},
		{obj{"nbf": now + 600}, 400, "in the future"},
		{obj{"iat": now - 3600}, 400, "before the login"},
		{obj{"sub": nil}, 400, "anonymously"},
		{obj{"sub": 7}, 400, "cannot be read"},
		{obj{ltiClaim + "version": "1.1"}, 400, "version"},
		{obj{ltiClaim + "deployment_id": "2"}, 403, `deployment_id "2"`},
		{obj{ltiClaim + "message_type": "LtiStartProctoring"}, 400, "message_type"},
		{obj{ltiClaim + "resource_link": nil}, 400, "resource_link"},
		{obj{ltiClaim + "target_link_uri": "https://other.example.org/"}, 400, "target_link_uri"},
		{obj{ltiClaim + "target_link_uri": nil}, 400, "target_link_uri"},
		{obj{ltiClaim + "roles": nil}, 400, "roles"},
		{obj{ltiClaim + "custom": []string{}}, 400, "custom parameter"},
		{obj{ltiClaim + "custom": obj{"course": "art"}}, 403, `not registered for the course "art"`},
		{obj{ltiClaim + "custom": obj{"course": "fractions", "task": "<b>"}}, 404, `no task "<b>"`},
	} {
		page := m.launch(c.change)
		wantPage(t, page, c.status, c.words)
		if strings.Contains(page.Body.String(), "<b>") {
			t.Errorf("a claim became markup: %s", page.Body)
		}
	}

	b := m.newBrowser()
	asked := m.login(b)
	post := func(idToken string, _ error) webPage {
		return b.postLaunch(url.Values{"state": {asked.Get("state")}, "id_token": {idToken}})
	}
	signedBy := func(method jwt.SigningMethod, key any) (string, error) {
		token := jwt.NewWithClaims(method, m.claims(asked))
		token.Header["kid"] = m.keyID
		return token.SignedString(key)
	}
	wantPage(t, post(signedBy(jwt.SigningMethodRS256, rsaKeys()[1])), 400, "signature")
	wantPage(t, post(signedBy(jwt.SigningMethodHS256, m.key.N.Bytes())), 400, "must be RS256")
	wantPage(t, post(signedBy(jwt.SigningMethodNone, jwt.UnsafeAllowNoneSignatureType)), 400, "must be RS256")
	wantPage(t, post("", nil), 400, "no id_token")
	wantPage(t, b.postLaunch(url.Values{"error": {"login_required"}}), 400, "login_required")
	wantPage(t, b.postLaunch(m.answerLogin(url.Values{"state": {"made-up"}})), 400, "state")
	wantPage(t, m.newBrowser().postLaunch(m.answerLogin(asked)), 400, "cookie")
	wantPage(t, b.open(toolURL+"/v1/lti/login", url.Values{"iss": {m.issuer}}), 400, "no login_hint")
	stranger := m.newLMS("stranger")
	wantPage(t, b.open(toolURL+"/v1/lti/login", stranger.loginParams()), 404, stranger.issuer)
	m.now = m.now.Add(10 * minute)
	wantPage(t, b.postLaunch(m.answerLogin(asked)), 400, "login has expired")
	if after := m.dumpD1(); after != before {
		t.Errorf("D1 was\n%.2000s\nand is\n%.2000s", before, after)
	}
}

func TestALaunchWorksOnceAndEachLoginHasItsOwnCookie(t *testing.T) {
	t.Parallel()
	m := withLMS(t)
	b := m.newBrowser()
	first, second := m.answerLogin(m.login(b)), m.answerLogin(m.login(b))
	copied := &browser{platform: m.platform, jar: maps.Clone(b.jar)}
	if b.postLaunch(first).token() == "" || b.postLaunch(second).token() == "" {
		t.Error("two frames of one page could not both launch")
	}
	m.restart()
	wantPage(t, b.postLaunch(first), 400, "used already")
	wantPage(t, copied.postLaunch(first), 400, "used already")
}

func TestARefusalIsInTheVisitorsLanguage(t *testing.T) {
	t.Parallel()
	m := withLMS(t)
	b := m.newBrowser()
	b.header["Accept-Language"] = "de-DE, ru;q=0.8, en;q=0.5"
	wantPage(t, b.postLaunch(url.Values{}), 400, "Не удалось открыть")
	inVietnamese := obj{ltiClaim + "launch_presentation": obj{"locale": "vi"}, ltiClaim + "custom": nil}
	wantPage(t, b.postLaunch(m.answerLogin(m.login(b), inVietnamese)), 400, `lang="vi"`)
}

func TestAPlatformsClockMayBeSomeSecondsAhead(t *testing.T) {
	t.Parallel()
	m := withLMS(t)
	soon := m.now.Std().Unix() + 45
	m.arrive(obj{"iat": soon, "nbf": soon, "exp": soon + 60, "aud": []string{m.clientID}, "azp": m.clientID})
}

func TestAPlatformsNewKeyIsFollowedAndItsOldOneDropped(t *testing.T) {
	t.Parallel()
	m := withLMS(t)
	m.arrive()
	m.arrive()
	old := *m
	m.key, m.keyID = rsaKeys()[1], "second"
	m.arrive()
	if m.calls["/jwks"] != 2 {
		t.Errorf("the key set was fetched %d times for two keys", m.calls["/jwks"])
	}
	for range 10 {
		wantPage(t, old.launch(), 400, `kid is "first"`)
	}
	if m.calls["/jwks"] > 4 {
		t.Errorf("unknown keys had the key set fetched %d times", m.calls["/jwks"])
	}
	// Even with the ration used up, and under the same kid.
	m.key = rsaKeys()[0]
	m.pass(minute)
	m.arrive()

	m.intercept = func(string, effect.Request) *effect.Response { return says(503, nil) }
	m.pass(10 * minute)
	m.arrive()
	m.pass(calendar.Hour)
	wantPage(t, m.launch(), 409, "key set answered HTTP 503")
}

func TestTwoPlatformsWithOneIssuerShareNobody(t *testing.T) {
	t.Parallel()
	m := withLMS(t)
	other := m.addLMS("other", obj{"issuer": m.issuer, "deploymentIds": []string{"2"}})
	other.key = rsaKeys()[1]
	inSecond := obj{ltiClaim + "deployment_id": "2"}
	ann, namesake := m.arrive(), other.arrive(inSecond)
	wantRefusal(t, m.call(namesake.token, "GET", ann.path, nil), 403, "forbidden")

	b := m.newBrowser()
	wantPage(t, b.postLaunch(other.answerLogin(m.login(b), obj{"aud": m.clientID})), 400, "signature")
	params := m.loginParams()
	params.Del("client_id")
	wantPage(t, b.open(toolURL+"/v1/lti/login", params), 400, "needs a client_id")
	params.Set("lti_deployment_id", "2")
	if asked := queryOf(b.open(toolURL+"/v1/lti/login", params).Header().Get("Location")); asked.Get("client_id") != other.clientID {
		t.Errorf("the deployment led to %v", asked)
	}
}

func TestOnlyTheCoursesOwnTeachersReachItsConsole(t *testing.T) {
	t.Parallel()
	m := withLMS(t)
	const assistant = "membership/Instructor#TeachingAssistant"
	for roles, page := range map[string]string{
		"membership#Instructor":                            "/mentor/",
		"membership#Administrator":                         "/mentor/",
		"Instructor":                                       "/mentor/",
		"membership#Instructor " + assistant:               "/mentor/",
		"membership#Learner " + assistant:                  "/",
		"membership#Learner institution/person#Instructor": "/",
		"system/person#Administrator":                      "/",
		"":                                                 "/",
		"membership#Mentor":                                "",
		"membership#ContentDeveloper":                      "",
	} {
		got := m.launch(obj{"sub": "who is " + roles}, inRoles(strings.Fields(roles)...))
		if address, _ := got.landing(); strings.TrimPrefix(address, toolURL) != page || page == "" && got.Code != 403 {
			t.Errorf("%q led to %d %q, want %q", roles, got.Code, address, page)
		}
	}

	m.enrolIn("art", "cy", obj{"name": "Cy"})
	teacher := m.launch(asTeacher).token()
	want(t, m.ok(m.call(teacher, "GET", coursePath+"/staff", nil)), `items.#(name=="Tess").role`, `"mentor"`)
	wantRefusal(t, m.call(teacher, "GET", artPath+"/learners", nil), 403, "forbidden")
	m.invite(adminToken, coursePath, subjectOf(teacher), obj{"role": "owner"})
	want(t, m.ok(m.call(m.launch(asTeacher).token(), "GET", coursePath+"/access", nil)), "role", `"owner"`)
}

func TestACourseThatIsPutAwayTakesNoNewLearnerByLaunch(t *testing.T) {
	t.Parallel()
	m := withLMS(t)
	m.arrive()
	m.admin("PUT", coursePath+"/archive", nil)
	m.arrive()
	wantPage(t, m.launch(obj{"sub": "u2"}), 409, "has ended")
}

func TestWithNoCookieThePlatformsStorageProvesTheLogin(t *testing.T) {
	t.Parallel()
	m := withLMS(t)
	safari := &browser{platform: m.platform, header: map[string]string{"Sec-Fetch-Dest": "iframe", "Origin": m.url}}
	params := m.loginParams()
	params.Set("lti_storage_target", "_parent")
	loginPage := safari.open(toolURL+"/v1/lti/login", params)
	wantPage(t, loginPage, 200, "Open in a new window")
	proof := loginPage.after("data-proof=")

	form := m.answerLogin(queryOf(loginPage.after("data-next=")))
	if asking := safari.postLaunch(form); asking.after("data-step=") != "launch" || strings.Contains(asking.Body.String(), proof) {
		t.Fatalf("%d %s", asking.Code, asking.Body)
	}
	form.Set("proof", proof)
	wantPage(t, safari.postLaunch(form), 400, "cookie") // It came from another site.
	safari.header["Origin"] = toolURL
	form.Set("proof", "wrong")
	wantPage(t, safari.postLaunch(form), 400, "cookie")
	form.Set("proof", proof)
	if safari.postLaunch(form).token() == "" {
		t.Error("the proof did not let the learner in")
	}
}

func TestOnlyItsOwnPlatformMayFrameAPage(t *testing.T) {
	t.Parallel()
	m := withLMS(t).addLMS("canvas", obj{"origins": []string{"https://school.example.org/"}})
	b := m.newBrowser()
	b.header["Sec-Fetch-Dest"] = "iframe"
	loginPage := b.open(toolURL+"/v1/lti/login", m.loginParams())
	address, _ := b.postLaunch(m.answerLogin(queryOf(loginPage.after("data-next=")), asTeacher)).landing()
	console := b.open(address, nil)
	wantPage(t, console, 200, "the page at /mentor/")
	for _, page := range []webPage{loginPage, console} {
		_, framers, _ := strings.Cut(page.Header().Get("Content-Security-Policy"), "frame-ancestors ")
		if framers != m.url+" https://school.example.org" {
			t.Errorf("%q may frame a page", framers)
		}
	}
	m.admin("DELETE", platformsPath+"/"+m.id, nil)
	wantPage(t, b.open(address, nil), 404, "not registered")
}
