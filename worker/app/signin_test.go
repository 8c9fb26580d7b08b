package app_test

import (
	"encoding/base64"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"stepwell/domain/calendar"
)

// claimsOf reads a code as the page does.
func claimsOf(code string) gjson.Result {
	const signatureBytes = 16
	raw, _ := base64.RawURLEncoding.DecodeString(code)
	return gjson.ParseBytes(raw[signatureBytes:])
}

func (o *postOffice) askForLink(address string) reply {
	o.t.Helper()
	return o.ok(o.call("", "POST", "/v1/sign-in", obj{"email": address}))
}

func (o *postOffice) codeFor(address string) string {
	o.t.Helper()
	o.askForLink(address)
	return o.collect(0, 1)[0].code()
}

// addStaff drops the invitation, if one is sent.
func (o *postOffice) addStaff(id string, member obj) {
	o.t.Helper()
	o.admin("PUT", coursePath+"/staff/"+id, member)
	o.taken = nil
}

func TestAskingForALinkShowsNobodyWhoIsKnown(t *testing.T) {
	t.Parallel()
	o, _ := mailing(t)
	// A reply that needs neither D1 nor the provider cannot be slower for one who is known.
	o.d1Down = true
	known, unknown := o.askForLink(" ann@EXAMPLE.org "), o.askForLink("eve@example.org")
	if known.status != 202 || known.Raw != unknown.Raw || len(o.tries) > 0 {
		t.Errorf("%v and %v, after %d mails", known, unknown, len(o.tries))
	}
	o.d1Down = false
	mail := o.collect(0, 1)[0]
	want(t, mail, "[to.0,subject,headers.List-Unsubscribe]", `["Ann@example.org","Your sign-in link"]`)
	if !strings.Contains(mail.Get("text").Str, publicURL+"/#sign-in=") {
		t.Errorf("the mail is %s", mail)
	}
	for _, bad := range []string{"", "ann", "ann@example.org, eve@example.org", "ann@example.org\r\nBcc: eve@example.org"} {
		if r := o.call("", "POST", "/v1/sign-in", obj{"email": bad}); r.status != 422 || r.Get("errors.0.path").Str != "email" {
			t.Errorf("%q gives %d %s", bad, r.status, r.Raw)
		}
	}
}

func TestALinkWorksOnceAndBriefly(t *testing.T) {
	t.Parallel()
	o, _ := mailing(t)
	code := o.codeFor(annAddress)
	o.d1Down = true
	wantRefusal(t, o.redeem(code), 503, "database_unavailable")
	o.d1Down = false
	for range 2 {
		o.ok(o.call("", "POST", "/v1/sign-in/redeem", obj{"code": code, "id": "a reply was lost"}))
	}
	if err := o.sweep(); err != nil {
		t.Fatal(err)
	}
	// A decoder of base64 passes over line breaks.
	for _, again := range []string{code, code[:9] + "\n" + code[9:], "nonsense"} {
		wantRefusal(t, o.redeem(again), 401, "code_invalid")
	}
	code = o.codeFor(annAddress)
	o.pass(15 * minute)
	wantRefusal(t, o.redeem(code), 401, "code_invalid")
}

func TestNobodyCanFloodAnInbox(t *testing.T) {
	t.Parallel()
	o, l := mailing(t)
	l.send("PAUSED", "", nil)
	flood := func() {
		for _, address := range []string{"ann@example.org", "ANN@example.org", "aNn@example.org", "Ann <ann@example.org>"} {
			o.askForLink(address)
		}
	}
	flood()
	mails := o.collect(0, 3)
	// Signing in shows that the links were wanted.
	o.ok(o.redeem(mails[0].code()))
	for range 6 {
		flood()
		o.pass(hour)
	}
	o.collect(day, 10)
	o.codeFor(annAddress)
}

func TestALinkIsTriedAgainWithinSeconds(t *testing.T) {
	t.Parallel()
	o, _ := mailing(t)
	o.refuse(429, "2", nil)
	o.askForLink(annAddress)
	o.pass(0)
	first, second, last := o.tries[0], o.tries[1], o.tries[len(o.tries)-1]
	if second.at.Since(first.at) != 2*calendar.Second || last.key != first.key || last.at.Since(first.at) > 5*minute {
		t.Errorf("%d tries, at %v, %v and up to %v", len(o.tries), first.at, second.at, last.at)
	}
	o.wantCheck("mail", "failed", "mail to staff: 1")
}

func TestALinkOpensOnlyTheCoursesThatHoldItsAddress(t *testing.T) {
	t.Parallel()
	o, _ := mailing(t)
	for id, enrolment := range map[string]obj{
		"algebra":  {"learnerId": "ann", "profile": obj{"name": "Ann", "email": "ann@example.org"}},
		"botany":   {"learnerId": "a-17", "profile": obj{"name": "Ann Roe", "email": annAddress}},
		"chemical": {"learnerId": "ann", "profile": obj{"name": "Ann"}},
	} {
		course := obj{
			"id": id, "title": id, "language": "en",
			"competencies": []obj{{"id": "c", "title": "C", "indicators": []obj{{"id": "i", "title": "I"}}}},
			"goals":        []obj{{"id": "g", "title": "G", "tasks": []string{"read"}}},
			"tasks":        []obj{{"id": "read", "type": "lesson", "title": "Read", "body": "Words."}},
		}
		o.admin("PUT", "/v1/courses/"+id, course)
		o.admin("POST", "/v1/courses/"+id+"/learners", enrolment)
	}
	o.addStaff("teacher", obj{"role": "owner", "email": annAddress})

	signedIn := o.ok(o.redeem(o.codeFor(annAddress)))
	want(t, signedIn, "[role,subject,courses,choices.#]", `["owner","teacher",["fractions"],4]`)
	o.ok(o.call(signedIn.Get("token").Str, "GET", coursePath+"/tickets", nil))
	token := signedIn.Get(`choices.#(course=="algebra").token`).Str
	for path, status := range map[string]int{
		"algebra/learners/ann": 200, "fractions/learners/ann": 200, "chemical/learners/ann": 403, "botany/learners/a-17": 403,
	} {
		if r := o.call(token, "GET", "/v1/courses/"+path, nil); r.status != status {
			t.Errorf("%s gives %d, want %d", path, r.status, status)
		}
	}
}

func TestAMailedLinkDiesWithItsHoldersRights(t *testing.T) {
	t.Parallel()
	o, l := mailing(t)
	for _, end := range []func(){
		func() { o.admin("POST", "/v1/tokens/revocations", obj{"role": "learner", "subject": "ann"}) },
		func() { l.send("PROFILE_UPDATED", "", obj{"email": "ann@other.example.org"}) },
		func() {
			o.admin("DELETE", "/v1/learners/ann", nil)
			o.enrol("ann", withAddress("ann@other.example.org", "en"))
		},
	} {
		l.hearFromMentor("Hello.")
		mail := o.collect(2*minute, 1)[0]
		asked := o.codeFor(mail.Get("to.0").Str)
		end()
		wantRefusal(t, o.redeem(mail.code()), 401, "code_invalid")
		wantRefusal(t, o.redeem(asked), 401, "code_invalid")
	}
	o.addStaff("mia", obj{"role": "mentor", "email": "mia@example.org"})
	code := o.codeFor("mia@example.org")
	o.admin("DELETE", coursePath+"/staff/mia", nil)
	wantRefusal(t, o.redeem(code), 401, "code_invalid")
}
