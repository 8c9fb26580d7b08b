package app_test

import (
	"errors"
	"testing"

	"github.com/tidwall/gjson"

	"stepwell/domain/calendar"
	"stepwell/worker/effect"
)

const webhookSecret = "whsec_AAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8="

// announcing returns a learner whose first message has yet to be announced, and who causes no other.
func announcing(t *testing.T) *learner {
	t.Helper()
	p := newPlatform(t, map[string]string{"WEBHOOK_URL": "https://school.example.org/hook", "WEBHOOK_SECRET": webhookSecret})
	p.publish(nil)
	l := p.enrol("ann")
	l.send("PAUSED", "", nil)
	return l
}

func TestADeadReceiverIsTriedForThreeDaysAndThenCounted(t *testing.T) {
	t.Parallel()
	l := announcing(t)
	var tries []effect.Request
	l.fetch = func(r effect.Request) (effect.Response, error) {
		tries = append(tries, r)
		return effect.Response{}, errors.New("refused")
	}
	l.pass(3*day - calendar.Minute)
	want(t, l.admin("GET", coursePath+"/insights", nil), "undeliveredWebhooks", "0")
	l.pass(30 * day)
	want(t, l.admin("GET", coursePath+"/insights", nil), "undeliveredWebhooks", "1")
	first, last := tries[0], tries[len(tries)-1]
	if len(tries) > 25 || string(first.Body) != string(last.Body) || first.Header["webhook-id"] != last.Header["webhook-id"] ||
		first.Header["webhook-signature"] == last.Header["webhook-signature"] {
		t.Errorf("%d tries, from %v to %v", len(tries), first.Header, last.Header)
	}
	want(t, gjson.ParseBytes(first.Body), "[type,data.learnerId,data.message.kind]", `["message.created","ann","assignment"]`)
}

func TestAReceiverThatIsGoneIsLeftAlone(t *testing.T) {
	t.Parallel()
	l, tries := announcing(t), 0
	l.fetch = func(effect.Request) (effect.Response, error) { tries++; return effect.Response{Status: 410}, nil }
	l.pass(calendar.Minute)
	l.send("MENTOR_REPLIED", "", obj{"text": "Hello."})
	if l.pass(50 * calendar.Minute); tries != 1 {
		t.Errorf("it was called %d times", tries)
	}
}
