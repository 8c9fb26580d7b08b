package app_test

import (
	"fmt"
	"maps"
	"net/url"
	"strings"
	"testing"

	"github.com/golang-jwt/jwt/v5"
	"github.com/tidwall/gjson"

	"stepwell/domain/calendar"
)

// mint signs a token as a school's back end would: with whole seconds, and no id.
func (p *platform) mint(role, subject string, courses ...string) string {
	p.t.Helper()
	seconds := p.now.Std().Unix()
	claims := jwt.MapClaims{"sub": subject, "role": role, "iat": seconds, "exp": seconds + 3600, "courses": courses}
	token, err := jwt.NewWithClaims(jwt.SigningMethodHS256, claims).SignedString([]byte(p.settings["TOKEN_SECRET"]))
	if err != nil {
		p.t.Fatal(err)
	}
	return token
}

func (p *platform) issue(role, subject string, courses ...string) string {
	p.t.Helper()
	return p.admin("POST", "/v1/tokens", obj{"role": role, "subject": subject, "courses": courses}).Get("token").Str
}

// enrolIn enrols a learner in a small course with this id, and publishes that first.
func (p *platform) enrolIn(course, id string, profile obj) *learner {
	p.t.Helper()
	content := maps.Clone(otherCourse)
	content["id"] = course
	path := "/v1/courses/" + course
	p.admin("PUT", path, content)
	token := p.admin("POST", path+"/learners", obj{"learnerId": id, "profile": profile}).Get("token").Str
	return &learner{platform: p, id: id, path: path + "/learners/" + url.PathEscape(id), token: token}
}

// wantStatus checks what reading a learner's record, and acting in it, come to with a token.
func wantStatus(t *testing.T, token string, l *learner, status int) {
	t.Helper()
	for _, r := range []reply{l.call(token, "GET", l.path, nil), l.call(token, "POST", l.path+"/events", obj{"type": "PAUSED"})} {
		if r.status != status {
			t.Errorf("%s: got %d %.200s, want %d", l.path, r.status, r.Raw, status)
		}
	}
}

func wantExport(t *testing.T, p *platform, token, path, courses string) {
	t.Helper()
	file, _ := p.download(token, path)
	want(t, gjson.Parse(file), "courses.#.courseId", courses)
}

func TestATokenOpensAnotherCourseOnlyForTheSamePerson(t *testing.T) {
	t.Parallel()
	ann := obj{"name": "Ann Lê", "email": "ann@example.org"}
	for name, c := range map[string]struct {
		other obj
		same  bool
	}{
		"the same":                 {ann, true},
		"typed another way":        {obj{"name": "ANN  Le\u0302", "email": "Ann@Example.org"}, true},
		"with no address":          {obj{"name": "Ann Lê"}, true},
		"a namesake":               {obj{"name": "Ann Lê", "email": "ann2@example.org"}, false},
		"another accent":           {obj{"name": "Ann Lệ"}, false},
		"a sibling at one address": {obj{"name": "Bo Lê", "email": "ann@example.org"}, false},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := newPlatform(t, nil)
			art, music := p.enrolIn("art", "1", ann), p.enrolIn("music", "1", c.other)
			status, exported := 403, `["art"]`
			if c.same {
				status, exported = 200, `["art","music"]`
			}
			for _, token := range []string{art.token, p.issue("learner", "1", "art"), p.mint("learner", "1", "art")} {
				wantStatus(t, token, art, 200)
				wantStatus(t, token, music, status)
				wantExport(t, p, token, "/v1/learners/1/export", exported)
			}
			wantExport(t, p, adminToken, "/v1/learners/1/export?course=art", exported)
			wantStatus(t, p.mint("learner", "1"), music, 200)
			wantExport(t, p, p.issue("learner", "1"), "/v1/learners/1/export", `["art","music"]`)
		})
	}
}

func TestAListingWithNoAddressJoinsNeitherOfTwoNamesakes(t *testing.T) {
	t.Parallel()
	p := newPlatform(t, nil)
	art := p.enrolIn("art", "1", obj{"name": "Ann", "email": "a@example.org"})
	music := p.enrolIn("music", "1", obj{"name": "Ann"})
	p.enrolIn("sport", "1", obj{"name": "Ann", "email": "b@example.org"})
	wantStatus(t, music.token, art, 403)
	want(t, p.admin("GET", "/v1/learners/1", nil), "people.#.courses", `[["art"],["music"],["sport"]]`)
}

func TestChangingAProfileMakesNobodySomeoneElse(t *testing.T) {
	t.Parallel()
	p := newPlatform(t, nil)
	ann, bo := obj{"name": "Ann", "email": "ann@example.org"}, obj{"name": "Bo", "email": "bo@example.org"}
	art, music, sport := p.enrolIn("art", "1", ann), p.enrolIn("music", "1", bo), p.enrolIn("sport", "1", ann)
	for i, token := range []string{art.token, p.issue("mentor", "mia", "art"), adminToken} {
		p.ok(p.call(token, "POST", art.path+"/events", obj{"id": fmt.Sprint(i), "type": "PROFILE_UPDATED", "data": bo}))
		wantStatus(t, art.token, music, 403)
		wantStatus(t, music.token, art, 403)
		wantStatus(t, art.token, sport, 200)
	}
	want(t, art.get(""), "profile.email", `"bo@example.org"`)
	for _, email := range []string{"ann", "ann@home", "Ann <ann@example.org>", "a@example.org,b@example.org", "a@example.org\nBcc: b"} {
		wantRefusal(t, art.try("PROFILE_UPDATED", "", obj{"email": email}), 422, "invalid")
	}
}

func TestALongExportKeepsToOnePersonInEveryPart(t *testing.T) {
	t.Parallel()
	p := newPlatform(t, nil)
	p.enrolIn("art", "1", obj{"name": "Ann"})
	music := p.enrolIn("music", "1", obj{"name": "Bo"})
	for range 20 {
		music.send("WORK_SAVED", "", obj{"notes": strings.Repeat("x", 60_000)})
	}
	first := p.serve(adminToken, "GET", "/v1/learners/1/export?course=music", "")
	rest := p.serve(adminToken, "GET", "/v1/learners/1/export"+first.Header().Get("Stepwell-Rest"), "")
	want(t, gjson.Parse(first.Body.String()+rest.Body.String()), "[courses.#.courseId,courses.0.events.#]", `[["music"],20]`)
}

func TestErasingOneOfTwoPeopleLeavesTheOtherAtWork(t *testing.T) {
	t.Parallel()
	l := school(t, nil)
	l.ok(l.call(l.token, "POST", l.path+"/support", obj{"text": "What is a zebra fraction?"}))
	sport := l.enrolIn("sport", zoe, obj{"name": zoe, "email": "hers@example.org"})
	music := l.enrolIn("music", zoe, obj{"name": "Bo"})
	unscoped := l.mint("learner", zoe)

	refusal := l.call(adminToken, "DELETE", zoesPath, nil)
	wantRefusal(t, refusal, 409, "shared_id")
	if detail := refusal.Get("detail").Str; !strings.Contains(detail, `in fractions, sport and "Bo" in music`) {
		t.Error(detail)
	}
	wantRefusal(t, l.call(adminToken, "DELETE", zoesPath+"?course=musik", nil), 404, "learner_not_found")
	l.d1Down = true
	wantRefusal(t, l.call(adminToken, "DELETE", zoesPath+"?course=sport", nil), 503, "database_unavailable")
	l.d1Down = false
	wantStatus(t, l.token, sport, 200)

	want(t, l.admin("DELETE", zoesPath+"?course=sport", nil), "status", `"erased"`)
	wantRefusal(t, l.call(adminToken, "DELETE", zoesPath+"?course=sport", nil), 404, "learner_not_found")
	l.pass(calendar.Minute)
	if got := l.d1(rowsOfLearners); got != "[[1 0 0 0 0 0 0]]" {
		t.Errorf("D1 has %s rows", got)
	}
	held := strings.Join(dump(t, l.object(zoe)), "\n")
	for _, trace := range []string{"fractions", "sport", "hers@", "doubled", "zebra", "INSERT INTO files", "INSERT INTO evaluations"} {
		if strings.Contains(held, trace) {
			t.Errorf("the object still has %s", trace)
		}
	}
	wantStatus(t, music.token, music, 200)
	wantStatus(t, l.token, music, 403)

	next := l.enrol(zoe, obj{"profile": obj{"name": "Bo"}})
	wantStatus(t, next.token, next, 200)
	wantStatus(t, l.token, next, 401)
	wantStatus(t, l.token, music, 403)
	wantStatus(t, unscoped, next, 401)
}

func TestNoTokenFromBeforeAnErasureOpensALaterEnrolment(t *testing.T) {
	t.Parallel()
	for _, intoSecond := range []calendar.Duration{0, 1, 500, 999} {
		p := newPlatform(t, nil)
		p.pass(intoSecond)
		first := p.enrolIn("art", "1", obj{"name": "Ann"})
		old := []string{first.token, p.issue("learner", "1"), p.mint("learner", "1"), p.beginSession(first.token)}
		for _, token := range old {
			wantStatus(t, token, first, 200)
		}
		backup := p.admin("GET", "/v1/learners/1/backup", nil).Value()
		p.admin("DELETE", "/v1/learners/1", nil)

		// The same name is no proof of the same person.
		second, elsewhere := p.enrolIn("art", "1", obj{"name": "Ann"}), p.enrolIn("music", "1", obj{"name": "Ann"})
		fresh := []string{second.token, p.issue("learner", "1"), p.mint("learner", "1")}
		for _, token := range fresh {
			wantStatus(t, token, second, 200)
		}
		for _, token := range old {
			wantStatus(t, token, second, 401)
			wantRefusal(t, p.call(token, "GET", "/v1/learners/1/export", nil), 401, "token_revoked")
			if r := p.call(token, "GET", elsewhere.path, nil); r.status < 400 {
				t.Error("an old token opens another course")
			}
		}

		p.admin("DELETE", "/v1/learners/1", nil)
		p.admin("PUT", "/v1/learners/1/backup", backup)
		for _, token := range fresh {
			wantStatus(t, token, first, 401)
		}
	}
}

func TestATokenFromAFastClockDoesNotOutliveAnErasure(t *testing.T) {
	t.Parallel()
	l := start(t, nil)
	mintAhead := func() string {
		l.now += 30_000
		defer func() { l.now -= 30_000 }()
		return l.mint("learner", "ann")
	}
	link := mintAhead()
	session := l.beginSession(link)
	l.admin("DELETE", "/v1/learners/ann", nil)
	next := l.enrol("ann")
	fresh := mintAhead()
	for range 2 {
		wantStatus(t, link, next, 401)
		wantStatus(t, session, next, 401)
		wantStatus(t, fresh, next, 200)
		l.pass(calendar.Minute)
	}
}

func TestATokenOpensItsOwnRecordOnceThatIsRestored(t *testing.T) {
	t.Parallel()
	l := start(t, nil)
	backup := l.admin("GET", "/v1/learners/ann/backup", nil).Value()
	l.admin("DELETE", "/v1/learners/ann", nil)
	l.admin("PUT", "/v1/learners/ann/backup", backup)
	wantStatus(t, l.token, l, 200)
}

func TestCheckingALearnersTokenNeedsNoD1(t *testing.T) {
	t.Parallel()
	p := newPlatform(t, nil)
	art, music := p.enrolIn("art", "1", obj{"name": "Ann"}), p.enrolIn("music", "1", obj{"name": "Ann"})
	p.d1Down = true
	session := p.beginSession(art.token)
	wantStatus(t, session, music, 200)
	p.ok(p.call(session, "DELETE", "/v1/sessions/current", nil))
	wantStatus(t, session, music, 401)
}

func TestLearnersFromEarlierReleasesMatchByName(t *testing.T) {
	t.Parallel()
	for _, fixture := range []string{"format-1", "release-1", "release-2"} {
		t.Run(fixture, func(t *testing.T) {
			t.Parallel()
			ann, _ := restoreGolden(t, "testdata/"+fixture+".json")
			wantStatus(t, ann.mint("learner", "ann"), ann, 200)
			wantStatus(t, ann.enrolIn("art", "ann", obj{"name": "Ann", "email": "ann@example.org"}).token, ann, 200)
			wantStatus(t, ann.enrolIn("music", "ann", obj{"name": "Annika"}).token, ann, 403)
			wantRefusal(t, ann.putRow("", obj{"name": "Annika"}, nil), 409, "another_person")
			want(t, ann.putRow("", obj{"name": "Ann", "email": "ann@example.org", "locale": "vi"}, nil), "changed", `["email"]`)
		})
	}
}

func TestAnErasureInFormat1BarsEarlierTokensToo(t *testing.T) {
	t.Parallel()
	l := start(t, nil)
	l.admin("DELETE", "/v1/learners/ann", nil)
	if _, err := l.object("ann").db.Exec(`DELETE FROM erasures`); err != nil {
		t.Fatal(err)
	}
	next := l.enrol("ann")
	wantStatus(t, l.token, next, 401)
	wantStatus(t, next.token, next, 200)
}
