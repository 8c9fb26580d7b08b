package app_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"stepwell/domain/calendar"
)

// askLive makes a request as the shim does for a socket.
func (p *platform) askLive(path string, header http.Header) reply {
	request := httptest.NewRequest(http.MethodGet, path+"/live", nil)
	request.Header = header
	recorder := httptest.NewRecorder()
	p.invocation("a socket", func() { p.app.Handler.ServeHTTP(recorder, request) })
	return reply{gjson.Parse(recorder.Body.String()), recorder.Code}
}

func (l *learner) socketPass(token string) reply {
	return l.askLive(l.path, http.Header{"Authorization": {"Bearer " + token}, "Stepwell-Socket": {"token"}})
}

// told returns what the object has to tell a socket now.
func (l *learner) told(pass reply) reply {
	l.t.Helper()
	framed, err := l.run(l.id, "request", pass.Get("watch").Str)
	if err != nil {
		l.t.Fatal(err)
	}
	head, body, _ := strings.Cut(framed, "\n")
	return reply{gjson.Parse(body), int(gjson.Get(head, "status").Int())}
}

func TestAHandshakeHeedsTheOriginAndTheRateAndReachesNoObject(t *testing.T) {
	t.Parallel()
	p := newPlatform(t, map[string]string{"ALLOWED_ORIGINS": "https://school.example", "RATE_LIMIT_PER_MINUTE": "3"})
	const path = coursePath + "/learners/nobody"
	shake := func(origin string) reply {
		return p.askLive(path, http.Header{"Upgrade": {"WebSocket"}, "Origin": {origin}})
	}
	for _, origin := range []string{"https://other.example", "null", "https://example.com.other.example"} {
		wantRefusal(t, shake(origin), 403, "forbidden")
	}
	for _, origin := range []string{"", "https://example.com", "https://school.example"} {
		wantRefusal(t, shake(origin), 204, "")
	}
	wantRefusal(t, shake(""), 429, "rate_limited")
	wantRefusal(t, p.askLive(path, http.Header{}), 400, "websocket_required")
	if len(p.objects) > 0 {
		t.Error("a handshake reached an object")
	}
}

func TestASocketIsToldOnlyWhileItsTokenIsGood(t *testing.T) {
	t.Parallel()
	l := start(t, nil)
	wantRefusal(t, l.socketPass("nonsense"), 401, "token_invalid")
	wantRefusal(t, l.socketPass(l.enrol("bo").token), 403, "forbidden")
	want(t, l.socketPass(l.mentor("mia")), "checkInMs", "10000")
	admins := l.socketPass(adminToken)

	brief := l.admin("POST", "/v1/tokens", obj{"role": "learner", "subject": "ann", "courses": []string{"fractions"}, "ttl": "1m"})
	pass := l.socketPass(brief.Get("token").Str)
	want(t, pass, "checkInMs", "60000")
	l.quiz("start", rightStart)
	want(t, l.told(pass), "revision", l.get("").Get("revision").Raw)
	l.pass(calendar.Minute)
	wantRefusal(t, l.told(pass), 401, "token_expired")

	session := l.ok(l.call(l.token, "POST", "/v1/sessions", nil)).Get("token").Str
	otherDevice := l.socketPass(l.ok(l.call(l.token, "POST", "/v1/sessions", nil)).Get("token").Str)
	l.ok(l.call(session, "DELETE", "/v1/sessions/current", nil))
	wantRefusal(t, l.told(l.socketPass(session)), 401, "token_revoked")
	l.ok(l.told(otherDevice))
	l.admin("POST", "/v1/tokens/revocations", obj{"role": "learner", "subject": "ann"})
	wantRefusal(t, l.told(otherDevice), 401, "token_revoked")

	l.ok(l.told(admins))
	l.admin("DELETE", "/v1/learners/ann", nil)
	wantRefusal(t, l.told(admins), 404, "learner_not_found")
}

func TestMessagesCanBeReadFromOneThatIsKnown(t *testing.T) {
	t.Parallel()
	l := start(t, nil)
	l.quiz("start", rightStart)
	l.send("MENTOR_REPLIED", "", obj{"text": "Well done."})
	ids := l.list("messages").Get("#.id").Array()
	if len(ids) < 3 {
		t.Fatalf("there are only the messages %v", ids)
	}
	for i, id := range ids {
		var later []string
		for _, other := range ids[i+1:] {
			later = append(later, other.Raw)
		}
		want(t, l.list("messages?limit=1&since="+id.Str), "#.id", "["+strings.Join(later, ",")+"]")
	}
	wantRefusal(t, l.call(l.token, "GET", l.path+"/messages?since=msg_other_1_1", nil), 422, "invalid")
}
