package app_test

import (
	"errors"
	"maps"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"stepwell/domain/calendar"
	"stepwell/domain/encode"
	"stepwell/worker/effect"
)

const (
	publicURL  = "https://learn.example.org"
	annAddress = "Ann@example.org"
	resendURL  = "https://api.resend.com/emails"
	minute     = calendar.Minute
)

var withResend = map[string]string{
	"MAIL_PROVIDER": "resend", "MAIL_API_KEY": "the-key", "MAIL_FROM": "School <tutor@example.org>", "PUBLIC_URL": publicURL + "/",
}

// postOffice stands in for Resend.
type postOffice struct {
	*platform
	// tries holds every request, and taken those that were answered with a 200.
	tries, taken []sentMail
	// refusal, if set, is the answer to every request.
	refusal *effect.Response
}

type sentMail struct {
	gjson.Result
	key string
	at  calendar.Time
}

var signInCode = regexp.MustCompile(`#sign-in=([\w-]+)`)

func (m sentMail) code() string { return signInCode.FindStringSubmatch(m.Get("text").Str)[1] }

func (m sentMail) unsubscribePath() string {
	return strings.TrimPrefix(strings.Trim(m.Get("headers.List-Unsubscribe").Str, "<>"), publicURL)
}

func newPostOffice(t *testing.T, changes obj, edit ...func(obj)) *postOffice {
	t.Helper()
	o := &postOffice{platform: newPlatform(t, withResend)}
	o.fetch = func(r effect.Request) (effect.Response, error) {
		if r.URL != resendURL || r.Header["Authorization"] != "Bearer the-key" {
			t.Errorf("a request to %s with %v", r.URL, r.Header)
		}
		mail := sentMail{gjson.ParseBytes(r.Body), r.Header["Idempotency-Key"], o.now}
		o.tries = append(o.tries, mail)
		if o.refusal != nil {
			return *o.refusal, nil
		}
		o.taken = append(o.taken, mail)
		return effect.Response{Status: http.StatusOK}, nil
	}
	o.publish(changes, edit...)
	return o
}

func withAddress(address, locale string) obj {
	return obj{"profile": obj{"name": "Ann", "email": address, "locale": locale}}
}

func mailing(t *testing.T, edit ...func(obj)) (*postOffice, *learner) {
	t.Helper()
	o := newPostOffice(t, nil, edit...)
	return o, o.enrol("ann", withAddress(annAddress, "en"))
}

// collect lets time go by, and returns the mail that has come since it was last called, which must be so many.
func (o *postOffice) collect(d calendar.Duration, count int) []sentMail {
	o.t.Helper()
	o.pass(d)
	mails := o.taken
	o.taken = nil
	if len(mails) != count {
		o.t.Fatalf("%d mails came, want %d: %v", len(mails), count, mails)
	}
	return mails
}

func (o *postOffice) refuse(status int, retryAfter string, body obj) {
	o.refusal = &effect.Response{Status: status, Header: http.Header{"Retry-After": {retryAfter}}, Body: encode.JSON(body)}
}

func (p *platform) redeem(code string) reply {
	return p.call("", "POST", "/v1/sign-in/redeem", obj{"code": code})
}

func (l *learner) hearFromMentor(text string) {
	l.t.Helper()
	l.send("MENTOR_REPLIED", "", obj{"text": text})
}

func TestAQuietLearnerGetsOneMailWhoseLinkSignsThemInOnce(t *testing.T) {
	t.Parallel()
	o := newPostOffice(t, obj{"title": "Дроби\r\nBcc: <b>eve</b>"})
	l := o.enrol("ann", withAddress(annAddress, "ru"))
	o.enrol("bo")
	mail := o.collect(2*day+hour, 1)[0]

	nudge := l.list("messages").Get(`#(kind=="reminder")`)
	isPrompt := mail.at.String() == nudge.Get("at").Str
	if mail.key != nudge.Get("id").Str || !isPrompt || !strings.Contains(mail.Get("text").Str, nudge.Get("text").Str) {
		t.Errorf("%v came at %v for %s", mail, mail.at, nudge)
	}
	if mail.Get("subject").Str != "Дроби Bcc: <b>eve</b>: Вас ждёт задание" || mail.Get("to.0").Str != annAddress {
		t.Errorf("the mail is %s", mail)
	}
	if html := mail.Get("html").Str; strings.Contains(html, "<b>") || !strings.Contains(html, `href="`+publicURL+"/#sign-in="+mail.code()) {
		t.Errorf("the HTML is %s", html)
	}

	signedIn := o.ok(o.redeem(mail.code()))
	want(t, signedIn, "[role,subject,courses]", `["learner","ann",["fractions"]]`)
	o.ok(o.call(signedIn.Get("token").Str, "GET", l.path, nil))
	wantRefusal(t, o.redeem(mail.code()), 401, "code_invalid")
}

func TestWhatIsReadOnThePageIsNotMailed(t *testing.T) {
	t.Parallel()
	o, l := mailing(t)
	l.quiz("start", rightStart)
	l.hearFromMentor("Read in time.")
	revision := l.get("").Get("revision").Raw
	// A clock that is far ahead must not swallow later mail.
	o.ok(o.call(l.token, "PUT", l.path+"/read", obj{"until": "2099-01-01T00:00:00Z"}))
	readAt := l.list("messages").Get("@reverse.0.at").Raw
	want(t, o.ok(o.call(l.token, "PUT", l.path+"/read", obj{"until": "2020-01-01T00:00:00Z"})), "until", readAt)
	want(t, l.get(""), "revision", revision)
	o.collect(10*minute, 0)

	l.hearFromMentor("Left unread.")
	o.collect(30*calendar.Second, 0)
	if text := o.collect(90*calendar.Second, 1)[0].Get("text").Str; !strings.HasPrefix(text, "Left unread.") {
		t.Errorf("the mail says %s", text)
	}
}

func TestLateMarksAreOneMailUnlessTheyAreSeen(t *testing.T) {
	t.Parallel()
	o, l := mailing(t, unlocked("explain"))
	mark := func(score float64) string {
		l.quiz("explain", obj{"why": "They must be the same pieces."})
		id := l.list("evaluations").Get("@reverse.0.id").Str
		l.send("MENTOR_GRADED", "", obj{"evaluationId": id, "marks": []obj{{"id": "why", "score": score}}, "comment": "Say more."})
		return id
	}
	l.send("FEEDBACK_VIEWED", "", obj{"evaluationId": mark(0.5)})
	o.collect(10*minute, 0)

	id := mark(1)
	mail := o.collect(2*minute, 1)[0]
	want(t, mail, "subject", `"Fractions: Your work has been marked"`)
	want(t, claimsOf(mail.code()), "place", `["result","`+id+`"]`)
	if text := mail.Get("text").Str; !strings.Contains(text, "Say more.") || !strings.Contains(text, "In your own words") {
		t.Errorf("the mail says %s", text)
	}
}

func TestMailWaitsForTheEndOfTheLearnersQuietHours(t *testing.T) {
	t.Parallel()
	o := newPostOffice(t, obj{"policy": obj{"quietHours": "21:00-08:00"}})
	// It is 19:00 in Tokyo.
	l := o.enrol("ann", obj{"profile": obj{"name": "Ann", "email": annAddress, "timeZone": "Asia/Tokyo"}})
	o.refuse(503, "", nil)
	l.hearFromMentor("Written before the night.")
	o.pass(3 * hour)
	o.refusal = nil
	l.hearFromMentor("Written at night.")
	o.collect(10*hour-minute, 0)
	o.collect(2*minute, 2)
}

func TestUnsubscribingTakesOnePostAndHasAWayBack(t *testing.T) {
	t.Parallel()
	o, l := mailing(t)
	l.hearFromMentor("One.")
	mail := o.collect(2*minute, 1)[0]
	want(t, mail, "headers.List-Unsubscribe-Post", `"List-Unsubscribe=One-Click"`)
	path := mail.unsubscribePath()
	_, code, _ := strings.Cut(path, "code=")
	if scanned := o.serve("", "GET", path, ""); scanned.Header().Get("Location") != publicURL+"/#unsubscribe="+code {
		t.Errorf("a GET gives %d %v", scanned.Code, scanned.Header())
	}
	want(t, l.get(""), "mailOff", "")
	wantRefusal(t, o.redeem(code), 401, "code_invalid")
	wantRefusal(t, o.call("", "POST", "/v1/mail/unsubscribe?code="+mail.code(), nil), 401, "code_invalid")

	l.hearFromMentor("Already on its way.")
	for range 2 {
		if done := o.serve("", "POST", path, "List-Unsubscribe=One-Click"); done.Code != http.StatusNoContent {
			t.Fatalf("%d %s", done.Code, done.Body)
		}
	}
	want(t, l.get(""), "mailOff", "true")
	want(t, l.list("events"), `#(type=="MAIL_CHOSEN")#.data.wanted`, "[false]")
	o.collect(3*day, 0)

	o.ok(o.call("", "POST", "/v1/mail/subscribe?code="+code, nil))
	l.hearFromMentor("Two.")
	o.collect(2*minute, 1)
}

func TestUnsubscribingIsNoSignOfWork(t *testing.T) {
	t.Parallel()
	o, l := mailing(t)
	o.pass(day)
	o.ok(o.call(l.token, "POST", l.path+"/events", obj{"type": "MAIL_CHOSEN", "data": obj{"wanted": false}}))
	o.collect(day+hour, 0)
	want(t, l.list("messages"), "#.kind", `["assignment","reminder"]`)
}

func TestMailOutlastsAnOutageAndARateLimitUnderOneKey(t *testing.T) {
	t.Parallel()
	o, l := mailing(t)
	l.send("PAUSED", "", nil)
	o.refuse(429, "600", nil)
	l.hearFromMentor("Hello.")
	if o.pass(10 * minute); len(o.tries) != 1 {
		t.Errorf("it was tried %d times within Retry-After", len(o.tries))
	}
	o.refuse(500, "", nil)
	o.pass(5 * hour)
	o.restart()
	o.refusal = nil
	mail := o.collect(day, 1)[0]
	for _, try := range o.tries {
		if try.key != mail.key || try.Raw != mail.Raw {
			t.Fatalf("%v differs from %v", try, mail)
		}
	}

	o.refuse(403, "", nil)
	l.hearFromMentor("Never.")
	o.tries = nil
	o.pass(2 * day)
	if span := o.tries[len(o.tries)-1].at.Since(o.tries[0].at); span < 22*hour || span >= day {
		t.Errorf("it was tried for %v, and the provider keeps a key for a day", span)
	}
	want(t, o.admin("GET", coursePath+"/insights", nil), "undeliveredMail", "1")
	o.wantCheck("mail", "failed", `1 in "fractions"`)
}

func TestAClassGetsItsMailThroughTwoRequestsASecond(t *testing.T) {
	t.Parallel()
	const learners = 40
	o := newPostOffice(t, nil)
	take, bySecond := o.fetch, map[calendar.Time]int{}
	o.fetch = func(r effect.Request) (effect.Response, error) {
		o.refusal = nil
		if bySecond[o.now/1000]++; bySecond[o.now/1000] > 2 {
			o.refuse(429, "1", nil)
		}
		return take(r)
	}
	for i := range learners {
		id := "learner" + strings.Repeat("s", i)
		o.enrol(id, withAddress(id+"@example.org", "en")).send("INVITED", "", nil)
	}
	o.collect(3*minute, learners)
	if len(o.tries) > 2*learners {
		t.Errorf("%d requests were made", len(o.tries))
	}
}

func TestARefusedAddressIsShownToStaffUntilItIsMended(t *testing.T) {
	t.Parallel()
	o, l := mailing(t)
	for _, mend := range []func(){
		func() { l.hearFromMentor("Again.") },
		func() { l.send("PROFILE_UPDATED", "", obj{"email": "ann@other.example.org"}) },
	} {
		o.tries = nil
		o.refuse(422, "", obj{"name": "validation_error", "message": "Invalid `to` field: " + annAddress})
		l.hearFromMentor("Hello.")
		if o.pass(hour); len(o.tries) != 1 {
			t.Errorf("it was tried %d times", len(o.tries))
		}
		want(t, l.get(""), "mailRefused", "true")
		want(t, o.all(coursePath+"/learners"), "0.mailRefused", "true")
		o.refusal = nil
		mend()
		o.pass(3 * minute)
		want(t, o.all(coursePath+"/learners"), "0.mailRefused", "")
	}
	o.wantCheck("mail", "warning", `2 in "fractions"`)
}

func TestCloudflaresMailIsRetriedOnlyIfItSurelyDidNotGo(t *testing.T) {
	t.Parallel()
	settings := maps.Clone(withResend)
	settings["MAIL_PROVIDER"] = "cloudflare"
	p := newPlatform(t, settings)
	p.publish(nil)
	l := p.enrol("ann", withAddress(annAddress, "en"))
	l.send("PAUSED", "", nil)
	for _, c := range []struct {
		first string
		tries int
	}{{"", 1}, {"E_RATE_LIMIT_EXCEEDED", 2}, {"silence", 1}, {"crash", 1}, {"E_RECIPIENT_SUPPRESSED", 1}} {
		tries := 0
		p.sendMail = func(mail []byte) (string, error) {
			want(t, gjson.ParseBytes(mail), "[from.name,from.email,to]", `["School","tutor@example.org","Ann@example.org"]`)
			switch tries++; {
			case tries > 1:
				return "", nil
			case c.first == "silence":
				return "", errors.New("no answer")
			case c.first == "crash":
				panic("the mail has gone, and nobody knows")
			}
			return c.first, nil
		}
		l.hearFromMentor("Hello after " + c.first)
		if p.pass(hour); tries != c.tries {
			t.Errorf("after %q there were %d tries", c.first, tries)
		}
	}
	want(t, l.get(""), "mailRefused", "true")
	want(t, p.admin("GET", coursePath+"/insights", nil), "undeliveredMail", "3")
}

func TestAnInvitationGoesAtOnceAndOnlyOnce(t *testing.T) {
	t.Parallel()
	o, l := mailing(t)
	l.send("MAIL_CHOSEN", "", obj{"wanted": false})
	for range 2 {
		o.admin("POST", l.path+"/events", obj{"id": "invitation", "type": "INVITED"})
	}
	mail := o.collect(calendar.Second, 1)[0]
	want(t, mail, "subject", `"Fractions: Your invitation"`)
	o.collect(13*day, 0)
	o.ok(o.redeem(mail.code()))
	wantRefusal(t, o.enrol("bo").try("INVITED", "", nil), 409, "no_address")
	wantRefusal(t, o.call(l.token, "POST", l.path+"/events", obj{"type": "INVITED"}), 403, "forbidden")
}

func TestWhoeverInvitesStaffIsToldWhetherTheMailWent(t *testing.T) {
	t.Parallel()
	o := newPostOffice(t, nil)
	want(t, o.admin("PUT", coursePath+"/staff/mia", obj{"role": "owner", "email": "mia@example.org"}), "mailed", "true")
	want(t, o.ok(o.redeem(o.collect(0, 1)[0].code())), "[role,subject,courses]", `["owner","mia",["fractions"]]`)
	o.refuse(422, "", nil)
	if invited := o.admin("PUT", coursePath+"/staff/max", obj{"role": "mentor", "email": "max@example.org"}); invited.Get("mailed").Bool() {
		t.Errorf("the reply is %s", invited.Raw)
	}
}

func TestStaffGetOneDigestADayWhileTicketsWait(t *testing.T) {
	t.Parallel()
	o := newPostOffice(t, obj{"policy": obj{"quietHours": "21:00-07:00"}})
	o.addStaff("mia", obj{"role": "mentor", "email": "mia@example.org", "locale": "vi"})
	o.addStaff("max", obj{"role": "mentor", "email": "max@example.org", "groups": []string{"Lab B"}})
	sweepFor := func(d calendar.Duration, count int) []sentMail {
		for end := o.now.Add(d); o.now < end; o.pass(2 * hour) {
			// The error of a provider that is down is for the log.
			if err := o.sweep(); err != nil && o.refusal == nil {
				t.Fatal(err)
			}
		}
		return o.collect(0, count)
	}
	sweepFor(hour, 0)
	l := o.enrol("ann")
	l.send("SUPPORT_ASKED", "", obj{"text": "May I speak to a mentor?"})
	l.send("PAUSED", "", nil)
	o.pass(minute)
	o.refuse(503, "", nil)
	sweepFor(hour, 0)
	o.refusal = nil

	mails := sweepFor(day, 2)
	want(t, mails[0], "[to.0,subject]", `["mia@example.org","Fractions: Số yêu cầu đang chờ bạn: 1"]`)
	if mails[1].at.Std().Hour() != 8 || mails[0].key == mails[1].key || !strings.Contains(mails[1].Get("text").Str, "/mentor/#sign-in=") {
		t.Errorf("the second digest came at %v: %v", mails[1].at, mails[1])
	}
	want(t, o.ok(o.redeem(mails[1].code())), "[role,subject]", `["mentor","mia"]`)
	o.ok(o.call("", "POST", mails[1].unsubscribePath(), nil))
	sweepFor(day, 0)
	o.ok(o.call("", "POST", strings.Replace(mails[1].unsubscribePath(), "unsubscribe", "subscribe", 1), nil))
	sweepFor(hour, 1)
}
