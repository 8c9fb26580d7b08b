package api

import (
	"context"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"stepwell/domain/calendar"
	"stepwell/domain/fault"
	"stepwell/domain/record"
	"stepwell/worker/auth"
	"stepwell/worker/object"
	"stepwell/worker/ratelimit"
	"stepwell/worker/wire"
)

func TestNoRouteOrOperationIsDeclaredTwice(t *testing.T) {
	t.Parallel()
	seen := map[string]bool{}
	for _, r := range routes {
		names := []string{r.method + " " + r.path}
		if r.served.isInObject() {
			names = append(names, string(r.served.op))
		}
		for _, name := range names {
			if seen[name] {
				t.Errorf("%s is declared twice", name)
			}
			seen[name] = true
		}
	}
}

// Only a learner's object knows whether their token has been revoked, so no route at the edge may let a learner in.
// Those of sessions name no learner, and ask the caller's own object.
func TestEachRouteIsServedWhereItsCallerCanBeChecked(t *testing.T) {
	t.Parallel()
	learner := auth.Caller{Actor: record.Actor{Role: record.Learner, Subject: "ann"}}
	for _, r := range routes {
		if r.served.unguarded && r.action != auth.Public {
			t.Errorf("%s %s needs a token, but is unguarded", r.method, r.path)
		}
		if r.served.isInObject() && !strings.Contains(r.path, "{learner}") {
			t.Errorf("%s %s is served in an object, but names no learner", r.method, r.path)
		}
		// The handlers of these ask the learner's object themselves, unless they read nothing that is stored.
		checksItself := r.action == auth.KeepSession || r.action == auth.ReadFile || r.action == auth.ListCourses
		if !r.served.isInObject() && !checksItself && learner.Permit(r.action, auth.Target{Learner: "ann"}) == nil {
			t.Errorf("%s %s lets a learner in at the edge", r.method, r.path)
		}
	}
}

// signIn greets whoever a form names, sets two cookies, and redirects to where the form says.
func signIn(_ *Edge, r request) (wire.Reply, error) {
	return wire.Reply{
		Status:   http.StatusSeeOther,
		Location: r.form.Get("next"),
		Cookies:  []*http.Cookie{{Name: "name", Value: r.form.Get("name"), HttpOnly: true}, {Name: "state", MaxAge: -1}},
	}, nil
}

// echoingObjects replies to each call with its body.
type echoingObjects struct{}

func (echoingObjects) Start(_ context.Context, _, message string) func() (string, error) {
	call, err := wire.DecodeCall(message)
	return func() (string, error) { return wire.Reply{Status: http.StatusOK, Body: call.Body}.Encode(), err }
}

var testRoutes = []route{
	{"GET", "/health", auth.Public, noBody, unguarded(showHealth)},
	{"POST", "/sign-in", auth.Public, body{formBody, 40}, atEdge(signIn)},
	{"PUT", "/{learner}/file", auth.Public, body{bytesBody, 3}, inObject("file", object.SendEvent)},
	{"PUT", "/{learner}/json", auth.Public, smallJSON, inObject("json", object.SendEvent)},
}

func testEdge(perMinute int) *Edge {
	return &Edge{
		Limiter: ratelimit.New(perMinute),
		Objects: wire.Client{Transport: echoingObjects{}},
		Now:     func() calendar.Time { return 1_791_194_400_000 },
	}
}

func send(e *Edge, address, method, path, content string) *httptest.ResponseRecorder {
	r := httptest.NewRequest(method, path, strings.NewReader(content))
	r.ContentLength = -1 // Only reading can tell the size.
	r.Header.Set("CF-Connecting-IP", address)
	recorder := httptest.NewRecorder()
	e.handlerOf(testRoutes).ServeHTTP(recorder, r)
	return recorder
}

func TestAFormCanEndInARedirectWithCookies(t *testing.T) {
	t.Parallel()
	reply := send(testEdge(1), "a", "POST", "/sign-in", "name=ann&next=%2Fhome%0D%0AX:+y")
	if location := reply.Header().Get("Location"); reply.Code != http.StatusSeeOther || location != "/home%0D%0AX: y" {
		t.Errorf("got %d to %q", reply.Code, location)
	}
	if cookies := reply.Header().Values("Set-Cookie"); !slices.Equal(cookies, []string{"name=ann; HttpOnly", "state=; Max-Age=0"}) {
		t.Errorf("the cookies are %q", cookies)
	}
}

func TestEachKindOfBodyIsReadAndBounded(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		method, path, content string
		status                int
		inReply               string
	}{
		{"POST", "/sign-in", strings.Repeat("x", 40), 303, ""},
		{"POST", "/sign-in", strings.Repeat("x", 41), 413, "at most 40 bytes"},
		{"POST", "/sign-in", "name=%zz", 400, "not a form"},
		{"PUT", "/ann/file", "\x00\xff\n", 200, "AP8K"},
		{"PUT", "/ann/file", "four", 413, "at most 3 bytes"},
		{"PUT", "/ann/json", `"é"`, 200, `"é"`},
		{"PUT", "/ann/json", "\"\xff\"", 400, "UTF-8"},
	} {
		reply := send(testEdge(1), "a", c.method, c.path, c.content)
		if reply.Code != c.status || !strings.Contains(reply.Body.String(), c.inReply) {
			t.Errorf("%s with %q gave %d %s", c.path, c.content, reply.Code, reply.Body)
		}
	}
}

func TestAPublicRouteIsLimitedByAddressUnlessItIsUnguarded(t *testing.T) {
	t.Parallel()
	e := testEdge(2)
	var got []int
	for _, address := range []string{"a", "a", "a", "b"} {
		got = append(got, send(e, address, "POST", "/sign-in", "").Code)
	}
	got = append(got, send(e, "a", "GET", "/health", "").Code)
	e.Misconfigured = fault.New(fault.Unavailable, "misconfigured", "a setting is wrong")
	got = append(got, send(e, "b", "POST", "/sign-in", "").Code, send(e, "b", "GET", "/health", "").Code)
	if want := []int{303, 303, 429, 303, 200, 503, 200}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
