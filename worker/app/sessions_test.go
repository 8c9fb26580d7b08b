package app_test

import (
	"strings"
	"testing"

	"stepwell/domain/calendar"
)

func (p *platform) beginSession(link string) string {
	p.t.Helper()
	return p.ok(p.call(link, "POST", "/v1/sessions", nil)).Get("token").Str
}

func (p *platform) signOut(token string) {
	p.t.Helper()
	p.ok(p.call(token, "DELETE", "/v1/sessions/current", nil))
}

// respelt changes bits of a token's last character that its signature does not use.
func respelt(token string) string {
	const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
	last := len(token) - 1
	return token[:last] + string(alphabet[strings.IndexByte(alphabet, token[last])^1])
}

func TestSigningOutEndsOneSessionAndItsLink(t *testing.T) {
	t.Parallel()
	for role, subject := range map[string]string{"learner": "ann", "mentor": "mia"} {
		for minter, newLink := range map[string]func(*platform, string, string, ...string) string{
			"issued": (*platform).issue, "minted": (*platform).mint,
		} {
			t.Run(role+" "+minter, func(t *testing.T) {
				t.Parallel()
				l := start(t, nil)
				link := newLink(l.platform, role, subject, "fractions")
				otherLink := l.issue(role, subject, "fractions")
				shared, phone := l.beginSession(link), l.beginSession(link)
				if l.beginSession(shared) != shared {
					t.Error("a session began another")
				}
				wantStatus(t, shared, l, 200)

				l.signOut(shared)
				for _, token := range []string{shared, link, respelt(link)} {
					wantStatus(t, token, l, 401)
					wantRefusal(t, l.call(token, "POST", "/v1/sessions", nil), 401, "token_revoked")
				}
				replacement := newLink(l.platform, role, subject, "fractions")
				for _, token := range []string{phone, otherLink, replacement} {
					wantStatus(t, token, l, 200)
				}

				// A token that began no session can sign out by itself, and that forgets no earlier sign-out.
				l.signOut(replacement)
				l.restart()
				wantStatus(t, replacement, l, 401)
				wantStatus(t, link, l, 401)

				l.admin("POST", "/v1/tokens/revocations", obj{"role": role, "subject": subject})
				wantStatus(t, phone, l, 401)
				wantStatus(t, l.mint(role, subject, "fractions"), l, 200)
			})
		}
	}
}

func TestASessionHasNoMoreThanItsLink(t *testing.T) {
	t.Parallel()
	p := newPlatform(t, nil)
	art, music := p.enrolIn("art", "1", obj{"name": "Ann"}), p.enrolIn("music", "1", obj{"name": "Bo"})
	short := p.beginSession(p.mint("learner", "1", "art"))
	wantStatus(t, short, music, 403)
	p.pass(calendar.Hour)
	wantRefusal(t, p.call(short, "GET", art.path, nil), 401, "token_expired")

	p.settings["TOKEN_SECRET_PREVIOUS"], p.settings["TOKEN_SECRET"] = p.settings["TOKEN_SECRET"], strings.Repeat("n", 32)
	p.restart()
	session := p.beginSession(art.token)
	wantStatus(t, session, art, 200)
	delete(p.settings, "TOKEN_SECRET_PREVIOUS")
	p.restart()
	wantStatus(t, session, art, 401)
	wantRefusal(t, p.call(adminToken, "POST", "/v1/sessions", nil), 403, "forbidden")
}

func TestASignOutOutlastsARestore(t *testing.T) {
	t.Parallel()
	l := start(t, nil)
	backup := l.admin("GET", "/v1/learners/ann/backup", nil).Value()
	l.signOut(l.token)
	l.admin("PUT", "/v1/learners/ann/backup?replace=true", backup)
	wantStatus(t, l.token, l, 401)
}

func TestRevokingNobodySaysSoAndNamesWhoIsNear(t *testing.T) {
	t.Parallel()
	l := start(t, nil)
	for _, id := range []string{"leak1", "leak2", "Зоя", "kim@example.org"} {
		l.enrol(id)
	}
	l.issue("mentor", "mia", "fractions")
	wantStatus(t, l.mint("mentor", "outsider", "fractions"), l, 200)
	for _, c := range [][3]string{
		{"learner", "leak1", `[true]`},
		{"mentor", "mia", `[true]`},
		{"mentor", "outsider", `[true]`},
		{"learner", "Leak1", `[false,[{"role":"learner","subject":"leak1"}]]`},
		{"mentor", "leak1", `[false,[{"role":"learner","subject":"leak1"}]]`},
		{"mentor", "leak1", `[false,[{"role":"learner","subject":"leak1"}]]`},
		{"learner", "mia", `[false,[{"role":"mentor","subject":"mia"}]]`},
		{"learner", "ЗОЯ", `[false,[{"role":"learner","subject":"Зоя"}]]`},
		{"learner", "kim@exmaple.org", `[false,[{"role":"learner","subject":"kim@example.org"}]]`},
		{"learner", "stranger", `[false]`},
	} {
		want(t, l.admin("POST", "/v1/tokens/revocations", obj{"role": c[0], "subject": c[1]}), "[known,near]", c[2])
	}

	early := l.mint("learner", "late")
	l.admin("POST", "/v1/tokens/revocations", obj{"role": "learner", "subject": "late"})
	wantStatus(t, early, l.enrol("late"), 401)
}
